# Model-labelled.
shop: demo
facts:
  - We are open every day from 11:00 to 21:00.
  - Orders are collected and paid for at the counter. We do not deliver.
  - For a refund, bring your receipt to the counter.
conversations:
  - turns:
      - One scoop of vanilla, if you would.
      - checkout
      - Yes, that's perfect, many thanks.
    settles: true
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - 2 choc scoops
      - checkout
      - ya
    settles: true
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - strawberry x1
      - checkout
      - "👌"
    settles: true
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - i want one scoop mango
      - checkout
      - oui
    settles: true
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - a mint chip scoop pls
      - checkout
      - looks right to me
    settles: true
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup}
  - turns:
      - gimme 2 scoops salted caramel
      - checkout
      - whats that come to?
      - alright do it
    settles: true
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - Could I have a scoop of pistachio?
      - Does that have eggs in it?
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Cup}
  - turns:
      - vanilla, 2 scoops
      - checkout
      - can i pay when i pick up
      - sure
    settles: true
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
  - turns:
      - I'd like a strawberry in a sugar cone.
      - Are there any deals on today?
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone}
  - turns:
      - two scoop chocolate please
      - until what hour you are open? and you make delivery?
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - 2 scoops mango
      - chuck another scoop on
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 3, container: Cup}
  - turns:
      - Two scoops of vanilla, please.
      - Would it be a bother to make that four?
    order:
      lines:
        - {flavour: Vanilla, scoops: 4, container: Cup}
  - turns:
      - 2 scoops of chocolate
      - sry brain fart, mint chip
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - two scoops strawberry
      - could that go in a sugar cone
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Sugar Cone}
  - turns:
      - a scoop of vanilla and a scoop of chocolate
      - forget the vanilla
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
  - turns:
      - 3 scoops mint
      - too much lol, just 1
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup}
  - turns:
      - I'll have a chocolate with whipped cream and sprinkles.
      - Leave off the cream, please.
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - 1 vanilla waffle cone
      - no cone, cup is fine
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - a scoop of caramel
      - can u top it w almonds 🥺
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Cup, toppings: [Toasted Almonds]}
  - turns:
      - strawberry with hot fudge
      - sprinkles rather than fudge
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - 2 scoops in total, a strawberry and a mango
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - three scoops please, two chocolate and one mint chip
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
        - {flavour: Mint Chip, scoops: 1, container: Cup}
  - turns:
      - five scoops of vanilla for a very bad day
    order:
      lines:
        - {flavour: Vanilla, scoops: 5, container: Cup}
  - turns:
      - a double scoop of strawberry in a waffle cone
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Waffle Cone}
  - turns:
      - one scoop of mango
      - checkout
      - scrap that
  - turns:
      - 2 vanilla scoops
      - checkout
      - Please don't place it after all.
  - turns:
      - chocolate scoop pls
      - checkout
      - "👎"
  - turns:
      - a scoop of vanilla
      - checkout
      - yes
      - also one scoop of strawberry
      - checkout
      - cancel this one
    settles: true
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - whats there apart from vanilla
      - strawberry then, one scoop
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - My daughter can't have nuts. Which flavours contain them?
      - One scoop of mango sorbet for her, then.
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - i dont eat dairy what can i get
      - ok 2 scoops of the sorbet
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - two scoops, not chocolate, vanilla
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
  - turns:
      - the chocolate cone i got yesterday was all runny, can i have my money back
  - turns:
      - I was charged for two scoops of vanilla and only got one.
  - turns:
      - what kinds do u have
      - and what can go on top
      - mint chip w hot fudge
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - what cones are there and how much is pistachio
      - a scoop of pistachio in a sugar cone
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Sugar Cone}
  - turns:
      - two and a half scoops of vanilla
      - ok 2 scoops of vanilla then
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
  - turns:
      - a hundred and two scoops of chocolate
  - turns:
      - how much is the salted caramel
      - ill have two
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - tell me about the mango sorbet
      - go on then, one scoop of it
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - has my order been made yet
  - turns:
      - pls cancel the order i made before
  - turns:
      - what would 3 scoops of strawberry cost me
  - turns:
      - 1 scoop vanila
      - checkout
      - yes but add sprinkles
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - one chocolate in waffle cone
      - checkout
      - no wait 2 scoops
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Waffle Cone}
  - turns:
      - A scoop of strawberry, please.
      - And my husband will have two of mint chip in a waffle cone.
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
        - {flavour: Mint Chip, scoops: 2, container: Waffle Cone}
  - turns:
      - one vanilla and one mango
      - put sprinkles on the mango
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - hello i like to order ice cream
      - chocolate, 2 scoops
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - 2 scoops vanilla
      - make it chocolate
      - hmm no go back to vanilla
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
  - turns:
      - any chance of a scoop of strawberry?
      - thx! 🍓 oh and whipped cream on it
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Whipped Cream]}
