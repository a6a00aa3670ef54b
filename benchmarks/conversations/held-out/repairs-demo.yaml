# Model-labelled.
shop: demo
facts:
  - We are open every day from 11:00 to 21:00.
  - Orders are collected and paid for at the counter. We do not deliver.
conversations:
  - turns:
      - hi could i have two scoops of salted caramel in a waffle cone
      - hmm make it a cup instead
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - 1 scoop strawberry
      - sorry i meant 2
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - I'd like a double scoop of chocolate please
      - Could you put some whipped cream on it?
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - mango sorbet, 2 scoops
      - is that dairy free?
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - one scoop of vanilla in a sugar cone for my son
      - he's changed his mind, he wants chocolate
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Sugar Cone}
  - turns:
      - 2 scoops mint chip with hot fudge and sprinkles
      - take off the sprinkles
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - can i get a scoop of pistachio
      - how much is a waffle cone
      - ok put it in one of those
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Waffle Cone}
  - turns:
      - three scoops of vanilla with hot fudge
      - thats probably too much, just two scoops
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - a scoop of strawberry in a cup and a scoop of chocolate in a sugar cone
      - remove the strawberry one
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Sugar Cone}
  - turns:
      - two scoops choclate
      - what toppings do u have
      - almonds please
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Toasted Almonds]}
  - turns:
      - Good afternoon. One scoop of Salted Caramel, please.
      - Until what time are you open this evening?
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Cup}
  - turns:
      - lemme get 2 scoops of vanilla
      - wait no, mint chip
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - 2 scoops of strawberry in a waffle cone
      - and a scoop of mango sorbet in a cup for my wife
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Waffle Cone}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - one scoop mint chip in a sugar cone
      - never mind, i dont want anything
  - turns:
      - a scoop of chocolate with toasted almonds
      - does the chocolate have nuts in it?
      - ok leave the almonds off
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
  - turns:
      - two scoops vanilla in a cup, two scoops strawberry in a sugar cone
      - make the second one a waffle cone
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
        - {flavour: Strawberry, scoops: 2, container: Waffle Cone}
  - turns:
      - id like some ice cream
      - what flavours can i pick from
      - salted caramel, 2 scoops
      - add hot fudge
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - 2 scoops of chocolate w sprinkles
      - swap the sprinkles for whipped cream
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - hey! one scoop of mango sorbet pls
      - do you guys deliver?
      - no worries ill pick it up
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - two scoops of mint chip
      - any deals on today?
      - oh nice make it 3 then
    order:
      lines:
        - {flavour: Mint Chip, scoops: 3, container: Cup}
  - turns:
      - Can I order 2 scoops of pistachio in a sugar cone
      - Actually can I have vanilla instead of the pistachio
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Sugar Cone}
  - turns:
      - strawberry 1 scoop waffle cone
      - another scoop on that please
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Waffle Cone}
  - turns:
      - a scoop of vanilla and a scoop of salted caramel, separate cups
      - sprinkles on the vanilla
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Sprinkles]}
        - {flavour: Salted Caramel, scoops: 1, container: Cup}
  - turns:
      - 3 scoops chocolate in a waffle cone
      - whats my total gonna be
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Waffle Cone}
  - turns:
      - i'll have one scoop of salted caramel with whipped cream
      - is there egg in that?
      - ah, change it to strawberry then
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - two scoops of mango sorbet in a sugar cone
      - no cone, just a tub
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - 4 scoops vanilla
      - oops typo, 3
    order:
      lines:
        - {flavour: Vanilla, scoops: 3, container: Cup}
  - turns:
      - one scoop chocolate in a cup
      - also 2 scoops of mint chip in a waffle cone
      - actually forget the chocolate
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Waffle Cone}
  - turns:
      - Two scoops of strawberry with hot fudge please
      - can I pay when I collect?
      - great, and add sprinkles too
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup, toppings: [Hot Fudge, Sprinkles]}
  - turns:
      - a scoop of chocolate in a waffle cone
      - scrap that, start again
      - 2 scoops of salted caramel in a cup
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
