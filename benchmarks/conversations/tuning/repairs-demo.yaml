# Model-labelled.
shop: demo
facts:
  - We are open every day from 11:00 to 21:00.
  - Orders are collected and paid for at the counter. We do not deliver.
conversations:
  - turns:
      - two scoops of vanilla please
      - add one more scoop
    order:
      lines:
        - {flavour: Vanilla, scoops: 3, container: Cup}
  - turns:
      - a scoop of chocolate
      - actually make that strawberry
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - can i get 2 scoops mint chip in a sugar cone
      - sorry, waffle cone
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Waffle Cone}
  - turns:
      - one scoop of salted caramel with sprinkles
      - no sprinkles actually
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Cup}
  - turns:
      - 2 scoops of strawberry
      - oh and hot fudge on that
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - three scoops of chocolate
      - what time do you close?
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup}
  - turns:
      - id like a scoop of mango sorbet
      - is that vegan
      - great make it two
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - a scoop of vanilla in a cup and two scoops of chocolate in a waffle cone
      - drop the vanilla
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Waffle Cone}
  - turns:
      - one scoop pistachio
      - wait does that have nuts in
      - oh no. vanilla instead then
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - 2 scoops vanilla
      - and a scoop of strawberry in a sugar cone for my daughter
      - put sprinkles on the strawberry one
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone, toppings: [Sprinkles]}
  - turns:
      - two scoops of chocolate with whipped cream
      - swap the cream for almonds
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Toasted Almonds]}
  - turns:
      - 4 scoops of mint chip
      - thats too much, just 2
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - a scoop of strawberry
      - never mind
  - turns:
      - two scoops of salted caramel
      - any deals on?
      - ok ill go for three scoops then
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 3, container: Cup}
  - turns:
      - one scoop of vanilla
      - checkout
      - yes thank you
    settles: true
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - 2 scoops chocolate
      - checkout
      - no wait, i wanted it in a sugar cone
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Sugar Cone}
  - turns:
      - scoop of mint chip
      - scrap that
      - 2 scoops of mango sorbet in a waffle cone
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Waffle Cone}
  - turns:
      - one scoop chocolate, and one scoop strawberry in a separate cup
      - make the second one a double
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - three scoops of vanilla with sprinkles and hot fudge
      - one less scoop
      - do you deliver
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Sprinkles, Hot Fudge]}
  - turns:
      - 2 scoops of strawbery
      - i meant choclate not strawberry
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - a scoop of vanilla
      - checkout
      - no thanks, ive changed my mind
  - turns:
      - two scoops of mango
      - what toppings are there
      - whipped cream please
      - checkout
      - yep go ahead
    settles: true
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup, toppings: [Whipped Cream]}
