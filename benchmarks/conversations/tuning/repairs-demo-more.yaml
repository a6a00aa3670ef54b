# Model-labelled.
shop: demo
facts:
  - We are open every day from 11:00 to 21:00.
  - Orders are collected and paid for at the counter. We do not deliver.
conversations:
  - turns:
      - Hi! Two scoops of pistachio for me
      - Oops, I misspoke, I wanted salted caramel
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - lemme get 3 scoops of strawberry
      - eh, knock it down to 2
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - 1 scoop mango sorbet
      - bump that up to three scoops
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 3, container: Cup}
  - turns:
      - Could I trouble you for two scoops of mint chip in a waffle cone?
      - On second thoughts a cup would be less messy
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - two scoops chocolate with almonds and sprinkles
      - hold the almonds
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Sprinkles]}
  - turns:
      - I take two scoop of vanilla
      - sorry is mistake, I want pistachio no vanilla
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Cup}
  - turns:
      - 2 scoops stawberry in a suger cone
      - wafle cone i mean
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Waffle Cone}
  - turns:
      - single scoop of caramel in a cup
      - r u open on sundays
      - cool, stick some whipped cream on it
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - I'll do two scoops of mint chip
      - how much extra is a waffle cone?
      - okay let's do the waffle cone
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Waffle Cone}
  - turns:
      - three scoops of mango sorbet please
      - is there any milk in the sorbet?
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 3, container: Cup}
  - turns:
      - one scoop of chocolate with hot fudge
      - do I pay now or at the counter?
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - 2 scoops pistachio
      - what are your hours
      - switch it to mint chip
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - a scoop of strawberry in a waffle cone and two scoops of mango in a cup
      - cancel the mango, she's not hungry
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Waffle Cone}
  - turns:
      - two scoops of vanilla in a cup and one scoop of pistachio in a sugar cone
      - the vanilla should be three scoops
    order:
      lines:
        - {flavour: Vanilla, scoops: 3, container: Cup}
        - {flavour: Pistachio, scoops: 1, container: Sugar Cone}
  - turns:
      - one scoop mint chip in a cup, plus one scoop caramel in a waffle cone
      - change the mint chip to chocolate
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
        - {flavour: Salted Caramel, scoops: 1, container: Waffle Cone}
  - turns:
      - Two scoops of strawberry with whipped cream, ta
      - Actually could you do hot fudge in place of the cream?
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - 4 scoops chocolate
      - typo!! 1 scoop
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
  - turns:
      - gimme a scoop of vanilla w/ sprinkles
      - toss some hot fudge on there too
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Sprinkles, Hot Fudge]}
  - turns:
      - two scoops of salted caramel
      - checkout
      - hang on, I wanted that in a waffle cone
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Waffle Cone}
  - turns:
      - one scoop of strawberry in a sugar cone
      - checkout
      - wait, make it 2 scoops
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Sugar Cone}
  - turns:
      - 3 scoops of mint chip
      - checkout
      - when do you shut tonight?
    order:
      lines:
        - {flavour: Mint Chip, scoops: 3, container: Cup}
  - turns:
      - two scoops mango sorbet
      - checkout
      - no, I said three scoops
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 3, container: Cup}
  - turns:
      - a scoop of pistachio with toasted almonds
      - whats the price on that
      - fine, without the almonds then
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Cup}
  - turns:
      - I'd love two scoops of chocolate
      - Is it possible to have it delivered?
      - No worries, I'll walk over
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - 2 scoops of vanilla
      - which flavors are vegan?
      - change mine to the mango sorbet
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - one scoop salted caramel
      - are there eggs in the caramel
      - ah. strawberry instead please
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - two scoops of strawberry
      - forget the whole thing, sorry
  - turns:
      - a scoop of mint chip in a waffle cone
      - how late are you guys open
      - oh we won't make it, cancel my order
  - turns:
      - three scoops of vanilla with hot fudge
      - let's start again
      - one scoop of mango sorbet in a sugar cone
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Sugar Cone}
  - turns:
      - 1 scoop chocolate
      - make it 2
      - ok 3, its been a long week
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup}
  - turns:
      - two scoops pistachio in a sugar cone
      - change to waffle cone
      - nah sugar cone was right
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Sugar Cone}
  - turns:
      - Good evening. Kindly prepare two scoops of mango sorbet with sprinkles.
      - Kindly remove the sprinkles.
      - Till what time can I collect?
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - 2 scoops caramel with fudge, sprinkles and whipped cream
      - take all the toppings off
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - a scoop of vanilla in a sugar cone
      - does the sugar cone have wheat in it?
      - put it in a cup then
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - hey can i grab two scoops of mint chip
      - wait not mint chip, pistachio
      - and sprinkles on top
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Cup, toppings: [Sprinkles]}
  - turns:
      - one scoop of chocolate in a sugar cone
      - my son wants one scoop of vanilla in a cup as well
      - he'd like sprinkles on the vanilla
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Sugar Cone}
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - 2 scoops strawberry in a cup and 2 scoops chocolate in a waffle cone
      - get rid of the first one
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Waffle Cone}
  - turns:
      - three scoops of pistachio
      - how much am I at so far?
      - yikes, one scoop will do
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Cup}
  - turns:
      - two scoops of vanila
      - what topings do u have
      - add tosted almonds
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Toasted Almonds]}
  - turns:
      - I want please one scoop of strawberry
      - how much cost the hot fudge?
      - ok put also hot fudge
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - a scoop of mango sorbet
      - can you read my order back to me
      - change it to two scoops in a waffle cone
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Waffle Cone}
  - turns:
      - two scoops of chocolate in a waffle cone
      - same thing but salted caramel instead of chocolate
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Waffle Cone}
  - turns:
      - five scoops of strawberry
      - whoops that's 2 scoops, not 5
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - one scoop of mint chip with sprinkles
      - do you have bubblegum flavour?
      - never mind, I'll stick with the mint chip
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - 2 scoops of caramel in a sugar cone
      - what other flavours have you got
      - no I'm happy with what I've got
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Sugar Cone}
  - turns:
      - two scoops vanilla with whipped cream
      - She's just told me she hates whipped cream, so none of that please
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
  - turns:
      - a scoop of pistachio in a cup and a scoop of mango in a sugar cone
      - do you do delivery at all
      - ok. the pistachio in a waffle cone please
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Waffle Cone}
        - {flavour: Mango Sorbet, scoops: 1, container: Sugar Cone}
  - turns:
      - one scoop of chocolate
      - add an extra scoop please
      - checkout
      - perfect, place the order
    settles: true
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - two scoops of mint chip
      - where do I pay?
      - checkout
      - yeah that's right, cheers
    settles: true
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - three scoops mango sorbet with almonds
      - checkout
      - almost, leave out the almonds
      - checkout
      - yes please, send it
    settles: true
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 3, container: Cup}
