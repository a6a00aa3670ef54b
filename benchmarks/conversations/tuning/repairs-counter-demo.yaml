# Model-labelled.
shop: demo
facts:
  - We are open every day from 11:00 to 21:00.
  - Orders are collected and paid for at the counter. We do not deliver.
  - We take cards and cash.
conversations:
  - turns:
      - 2 scoops vanilla in a waffle cone and 1 scoop chocolate in a cup
      - what time do you shut tonight
      - ok make the chocolate 2 scoops as well
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Waffle Cone}
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - Hi! One scoop of strawberry for my daughter and two of salted caramel for me please
      - She'd like sprinkles on the strawberry
      - And could mine go in a sugar cone? The caramel
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Sprinkles]}
        - {flavour: Salted Caramel, scoops: 2, container: Sugar Cone}
  - turns:
      - one mint chip, one vanilla, one mango sorbet
      - drop the vanilla
      - second one in a sugar cone, the mango
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup}
        - {flavour: Mango Sorbet, scoops: 1, container: Sugar Cone}
  - turns:
      - hello i want 2 scoop chocolate and 1 scoop pistachio
      - pistachio is have nuts?
      - then change pistachio to vanilla please
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - a scoop of vanilla and a scoop of strawberry
      - hot fudge on the first one
      - whipped cream on the other
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Hot Fudge]}
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - 3 scoops choclate in a waffle cone
      - and a single mango sorbet
      - sorry i meant 2 scoops for the chocolate
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Waffle Cone}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - two scoops mint chip and one scoop strawberry
      - take off the strawberry
      - do you deliver?
      - ok put the strawberry back
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - can I get some ice cream
      - salted caramel
      - 2 scoops, in a waffle cone
      - also one scoop of vanilla in a cup
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Waffle Cone}
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - one vanilla sugar cone and one chocolate sugar cone
      - how much is a waffle cone?
      - make them both waffle cones
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Waffle Cone}
        - {flavour: Chocolate, scoops: 1, container: Waffle Cone}
  - turns:
      - 2 scoops strawberry with sprinkles and whipped cream
      - 1 scoop mint chip too
      - lose the whipped cream
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup, toppings: [Sprinkles]}
        - {flavour: Mint Chip, scoops: 1, container: Cup}
  - turns:
      - I'd like a double scoop of chocolate and a single scoop of vanilla
      - Is the mango sorbet dairy free?
      - Great, mango sorbet instead of the vanilla then
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - scoop of caramel w hot fudge
      - and 2 scoops vanilla
      - put almonds on it
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Cup, toppings: [Hot Fudge]}
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Toasted Almonds]}
  - turns:
      - two cups of vanilla, one scoop each
      - one of them with sprinkles
      - where do i pay
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - 1 scoop chocolate
      - and 1 scoop mint chip
      - add a scoop of strawberry too
      - never mind the strawberry
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
        - {flavour: Mint Chip, scoops: 1, container: Cup}
  - turns:
      - "For the kids: one strawberry in a sugar cone and one chocolate in a sugar cone"
      - And for me 2 scoops of pistachio in a cup
      - Oh the little one will drop it, put the strawberry in a cup
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
        - {flavour: Chocolate, scoops: 1, container: Sugar Cone}
        - {flavour: Pistachio, scoops: 2, container: Cup}
  - turns:
      - 2 scoops mango sorbet, 2 scoops vanilla
      - any deals on today?
      - bump the vanilla up to 4
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
        - {flavour: Vanilla, scoops: 4, container: Cup}
  - turns:
      - one scoop vanilla with sprinkles and one scoop chocolate
      - oops the sprinkles were meant for the chocolate
      - thats everything
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - 2 scoops of mint chip in a waffle cone
      - scrap that, start over
      - one scoop strawberry and one scoop salted caramel
      - whipped cream on both
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Whipped Cream]}
        - {flavour: Salted Caramel, scoops: 1, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - a chocolate, a strawberry and a mint chip please
      - what toppings have you got
      - hot fudge on the last one
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
        - {flavour: Strawberry, scoops: 1, container: Cup}
        - {flavour: Mint Chip, scoops: 1, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - two scoops salted caramel in a sugar cone
      - same again for my wife
      - are you open sundays?
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Sugar Cone}
        - {flavour: Salted Caramel, scoops: 2, container: Sugar Cone}
  - turns:
      - good evening, one vanilla 3 scoops and one mango sorbet 1 scoop
      - vanilla is too much, only 2 scoops
      - and the mango in waffle cone please
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
        - {flavour: Mango Sorbet, scoops: 1, container: Waffle Cone}
  - turns:
      - 2 scoops chocolate with almonds
      - 1 scoop strawberry
      - swap the almonds for sprinkles
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Sprinkles]}
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - one scoop mint chip and two scoops vanilla
      - checkout
      - wait, add hot fudge to the vanilla
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup}
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - a scoop of strawbery in a waffle cone
      - plus 2 scoops caramel
      - whats my total
      - remove the first one
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - 1 scoop vanilla, 1 scoop chocolate
      - an extra scoop on the chocolate pls
      - does the chocolate have egg in it
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - Could we have two scoops of mint chip and two scoops of strawberry?
      - My son changed his mind, he wants chocolate rather than mint chip
      - With sprinkles on the chocolate. Thanks so much!
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Sprinkles]}
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - mango sorbet 2 scoops
      - vanilla 1 scoop sugar cone
      - no wait waffle
      - is the waffle cone gluten free?
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Waffle Cone}
  - turns:
      - one scoop pistachio and one scoop vanilla
      - why not, whipped cream on the vanilla
      - hmm how much is the pistachio
      - ok forget the pistachio
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - what flavours do you have
      - 2 scoops of salted caramel and 1 of chocolate
      - sorry other way round, 1 caramel and 2 chocolate
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Cup}
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - 2 scoops vanilla with hot fudge and 2 scoops strawberry with hot fudge
      - no fudge on the strawberry
      - can i pay at the counter?
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Hot Fudge]}
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - a scoop of chocolate in a sugar cone
      - a scoop of mint chip in a sugar cone
      - make that one a double
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Sugar Cone}
        - {flavour: Mint Chip, scoops: 2, container: Sugar Cone}
  - turns:
      - one vanilla, one chocolate and one strawberry
      - turns out its only me, just keep the chocolate
      - make it three scoops
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup}
  - turns:
      - 2 scoops caramel and 1 scoop mango
      - remove the mango
      - undo that
      - sprinkles on the mango
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - hey can i grab 2 scoops of strawberry in a waffle cone
      - which ones are vegan? asking for a friend
      - cool she'll have one scoop of mango sorbet in a cup
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Waffle Cone}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - two sugar cones with one scoop of chocolate each
      - change one of them to vanilla
      - when do you open tomorrow
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Sugar Cone}
        - {flavour: Vanilla, scoops: 1, container: Sugar Cone}
  - turns:
      - 4 scoops vanilla and 1 scoop mint chip
      - take one scoop off the vanilla
      - add whipped cream and almonds to the mint
    order:
      lines:
        - {flavour: Vanilla, scoops: 3, container: Cup}
        - {flavour: Mint Chip, scoops: 1, container: Cup, toppings: [Whipped Cream, Toasted Almonds]}
  - turns:
      - one scoop of chocolate with sprinkles
      - and one strawberry
      - not strawberry sorry, salted caramel
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Sprinkles]}
        - {flavour: Salted Caramel, scoops: 1, container: Cup}
  - turns:
      - 2 scoops mint chip waffle cone and 1 scoop vanilla waffle cone
      - no cone for the vanilla, cup is fine
      - what have i got so far?
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Waffle Cone}
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - I would like one scoop of strawberry and two scoops of chocolate.
      - Please change the second one to mint chip.
      - Do you deliver?
      - That's fine, I will collect it.
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - 1 scoop vanilla with sprinkles and hot fudge
      - 2 scoops mango sorbet
      - actually no toppings on the vanilla
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
