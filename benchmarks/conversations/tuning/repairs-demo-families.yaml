# Model-labelled.
shop: demo
facts:
  - We are open every day from 11:00 to 21:00.
  - Orders are collected and paid for at the counter. We do not deliver.
conversations:
  - turns:
      - two scoops of vanilla for me and one of strawberry for my daughter
      - she's changed her mind, chocolate instead of the strawberry
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
        - {flavour: Chocolate, scoops: 1, container: Cup}
  - turns:
      - Hiya, could I have a scoop of mint chip in a sugar cone please
      - Ooh go on, make it two scoops
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Sugar Cone}
  - turns:
      - 1 choc scoop
      - hours?
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
  - turns:
      - a scoop of vanilla in a sugar cone and two scoops of mango in a cup
      - put sprinkles on the first one
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Sugar Cone, toppings: [Sprinkles]}
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - I want two ball of strawberry
      - sorry my mistake, I wanted to say mango
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - lemme get 3 scoops salted caramel w hot fudge
      - eh lose the fudge
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 3, container: Cup}
  - turns:
      - one scoop chocolate, one scoop vanilla, one scoop strawberry, separate cups
      - we don't need the last one
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - two scoops in a waffle cone please
      - salted caramel
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Waffle Cone}
  - turns:
      - two scoops please
      - which ones are dairy free?
      - the mango then
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - a scoop of chocolate with almonds
      - wait does that have nuts? my son is allergic
      - take the almonds off please
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
  - turns:
      - 2 scoops vanila in a wafle cone
      - sory i ment sugar cone
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Sugar Cone}
  - turns:
      - Good afternoon. One scoop of pistachio, and two of vanilla for my wife.
      - Might I have whipped cream on the vanilla?
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Cup}
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - two scoops mint chip and one scoop mango
      - scrap all that, let's start over
      - three scoops of chocolate in a cup
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup}
  - turns:
      - a scoop of strawberry
      - how much is a waffle cone?
      - ok put it in one of those
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Waffle Cone}
  - turns:
      - 2 scoops chocolate with sprinkles
      - checkout
      - yup thats the one
    settles: true
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Sprinkles]}
  - turns:
      - one vanilla scoop and one mango scoop, a cup each
      - checkout
      - nah leave it, we've got to run
  - turns:
      - a scoop of caramel in a sugar cone and a scoop of chocolate in a waffle cone
      - the second one should be two scoops
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Sugar Cone}
        - {flavour: Chocolate, scoops: 2, container: Waffle Cone}
  - turns:
      - three scoops of strawberry
      - thats too much for her actually, just two
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - can we get two scoops of chocolate and a scoop of mint chip
      - are you guys open on sundays?
      - cool. hot fudge on the chocolate too
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Hot Fudge]}
        - {flavour: Mint Chip, scoops: 1, container: Cup}
  - turns:
      - one scoop vanilla with sprinkles
      - swap the sprinkles for whipped cream
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - Please one scoop mango and two scoop chocolate
      - The chocolate I don't want anymore
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - i'd like some ice cream
      - strawberry
      - make that 2 scoops
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - two scoops of mint chip in a waffle cone
      - a cup's probably safer, he's only three. cup please
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - a scoop of vanilla
      - oh and my husband wants two scoops of salted caramel in a waffle cone
      - what does that come to?
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Salted Caramel, scoops: 2, container: Waffle Cone}
  - turns:
      - 1 scoop strawberry sugar cone, 1 scoop vanilla sugar cone
      - sprinkles on both pls
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone, toppings: [Sprinkles]}
        - {flavour: Vanilla, scoops: 1, container: Sugar Cone, toppings: [Sprinkles]}
  - turns:
      - two scoops of chocolate
      - checkout
      - hang on, can you add whipped cream
      - checkout
      - Lovely, yes please
    settles: true
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - a scoop of mango
      - is that vegan?
      - great, give it another scoop
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - two scoops vanilla and two scoops strawberry
      - not vanilla, mint chip
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - a scoop of chocolate in a sugar cone
      - do u deliver
      - oh forget it then, cancel my order
  - turns:
      - one scoop of salted caramel with hot fudge and whipped cream
      - hold the whipped cream
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - a scoop of vanilla in a cup and a scoop of chocolate in a waffle cone
      - get rid of the one in the cup
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Waffle Cone}
  - turns:
      - could I get a single scoop with sprinkles
      - what flavours have you got?
      - mint chip sounds good
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - 2 scoops mango, 1 scoop vanilla
      - whats in my order so far
      - bump the vanilla up to 3 scoops
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
        - {flavour: Vanilla, scoops: 3, container: Cup}
  - turns:
      - four scoops of chocolate
      - knock one scoop off
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup}
  - turns:
      - a scoop of strawberry and a scoop of pistachio in separate cups
      - does the pistachio have egg in it?
      - remove the pistachio then
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - two scoops of vanilla with hot fudge
      - When do you shut tonight?
      - checkout
      - Smashing, go for it
    settles: true
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - one scoop mint chip
      - no no start again
      - two scoops strawberry in a sugar cone and one scoop mango in a cup
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Sugar Cone}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - 2 scoops choclate and 1 scoop strawbery
      - can teh strawberry go in a waffle cone
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
        - {flavour: Strawberry, scoops: 1, container: Waffle Cone}
  - turns:
      - a scoop of vanilla in a waffle cone
      - is there gluten in the cone?
      - change it to a cup
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - Hello, I take two scoops of salted caramel
      - It is possible to add also almonds?
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup, toppings: [Toasted Almonds]}
  - turns:
      - one scoop chocolate with sprinkles and two scoops vanilla with sprinkles
      - no sprinkles on the vanilla after all
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Sprinkles]}
        - {flavour: Vanilla, scoops: 2, container: Cup}
  - turns:
      - three scoops in a cup
      - chocolate
      - and a scoop of mango in a sugar cone for grandma
      - how do i pay?
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup}
        - {flavour: Mango Sorbet, scoops: 1, container: Sugar Cone}
  - turns:
      - two scoops of strawberry in a sugar cone
      - my bad, he said vanilla
      - and stick some sprinkles on it
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Sugar Cone, toppings: [Sprinkles]}
  - turns:
      - a scoop of mint chip and two scoops of caramel
      - checkout
      - wait, drop the mint
      - checkout
      - ya thats right
    settles: true
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - two scoops of mango
      - how much is that
      - checkout
      - Actually no, I'd rather not, sorry
  - turns:
      - one scoop vanilla, two scoops chocolate, three scoops strawberry
      - change the second one to salted caramel
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
        - {flavour: Strawberry, scoops: 3, container: Cup}
  - turns:
      - a scoop of chocolate
      - what toppings do y'all have?
      - hot fudge and sprinkles on it please
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Hot Fudge, Sprinkles]}
  - turns:
      - two scoops of vanilla in a waffle cone and a scoop of mango in a cup
      - any deals on today?
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Waffle Cone}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - one scoop strawberry with whipped cream in a sugar cone
      - same again for her brother please
      - what time do you open tomorrow
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone, toppings: [Whipped Cream]}
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone, toppings: [Whipped Cream]}
  - turns:
      - 2 scoops mint chip, 1 scoop chocolate
      - replace the chocolate with vanilla
      - checkout
      - perfect, send it through
    settles: true
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Cup}
