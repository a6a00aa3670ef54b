# Model-labelled.
shop: demo
facts:
  - We are open every day from 11:00 to 21:00.
  - Orders are collected and paid for at the counter. We do not deliver.
conversations:
  - turns:
      - hiya could i have a scoop of salted caramel
      - go on, make it a double
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - gimme 3 scoops of strawberry in a waffle cone
      - eh, a cup is fine
    order:
      lines:
        - {flavour: Strawberry, scoops: 3, container: Cup}
  - turns:
      - two scoops of mint chip w/ hot fudge
      - leave the fudge off
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - 1 scoop vanilla in a sugar cone
      - whoops, chocolate. not vanilla
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Sugar Cone}
  - turns:
      - ill have two scoops of mango sorbet
      - can i pay when i pick it up?
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - 2 scoops of chocolate pls
      - how much are sprinkles
      - yeah stick some on
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Sprinkles]}
  - turns:
      - a waffle cone with 2 scoops of vanilla
      - also a cup with one scoop of mint chip
      - my son doesnt want the mint any more
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Waffle Cone}
  - turns:
      - three scoops salted caramel
      - knock a scoop off
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - one scoop of strawberry with whipped cream
      - and almonds too
      - are you open sundays
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Whipped Cream, Toasted Almonds]}
  - turns:
      - id like 2 scoops of pistachio
      - sorry, dont bother, i have to run
  - turns:
      - a scoop of chocolate in a sugar cone
      - checkout
      - hang on, can i get an extra scoop
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Sugar Cone}
  - turns:
      - two scoops vanilla with sprinkles
      - checkout
      - sure, sounds good
    settles: true
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Sprinkles]}
  - turns:
      - 2 scoops strawberry in a cup and 1 scoop of chocolate in a cup
      - the first one should be in a waffle cone
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Waffle Cone}
        - {flavour: Chocolate, scoops: 1, container: Cup}
  - turns:
      - a scoop of mint chip with sprinkles
      - id rather have hot fudge than sprinkles
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - one scoop of vanilla for me
      - hang on is any of it vegan?
      - switch mine to the mango sorbet
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - five scoops of chocolate
      - lol no i meant 2
      - in a sugar cone
      - checkout
      - ok do it
    settles: true
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Sugar Cone}
  - turns:
      - 2 scoops of salted caramel in a waffle cone
      - wipe that and lets start from scratch
      - just one scoop strawberry
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - scoop of mango sorbet please
      - checkout
      - nope, cancel it
