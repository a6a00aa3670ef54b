# Model-labelled.
shop: demo
facts:
  - We are open every day from 11:00 to 21:00.
  - Orders are collected and paid for at the counter. We do not deliver.
conversations:
  - turns:
      - 2 scoops vanilla in a waffle cone and 1 scoop chocolate in a cup
      - sorry the chocolate should be 2 scoops as well
      - thats all
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Waffle Cone}
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - Hi! One scoop of strawberry for my daughter and two scoops of mint chip for me please
      - Does the strawberry have nuts in it?
      - Great, put sprinkles on hers, the strawberry
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Sprinkles]}
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - one chocolate one vanilla one mango sorbet
      - remove vanilla
      - how much is it now
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - i want 2 scoop salted caramel and 1 scoop strawberry
      - you are open until what hour?
      - ok. strawberry i dont want, give me mango instead
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - a scoop of mint chip in a sugar cone and a scoop of vanilla in a sugar cone
      - make the second one a waffle cone
      - and hot fudge on the first
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Sugar Cone, toppings: [Hot Fudge]}
        - {flavour: Vanilla, scoops: 1, container: Waffle Cone}
  - turns:
      - three scoops of chocolate with whipped cream
      - and a single vanilla
      - hmm three is a lot, make the chocolate two
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Whipped Cream]}
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - can i get a double strawberry and a double vanilla
      - take off the strawberry
      - no wait put it back
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
        - {flavour: Vanilla, scoops: 2, container: Cup}
  - turns:
      - 1 scoop pistachio, 2 scoops chocolate
      - which ones have nuts?
      - oh, my son's allergic. swap the pistachio for strawberry
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - two scoops of mango sorbet in a cup
      - is that vegan
      - perfect, also one scoop of choclate in a waffle cone
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
        - {flavour: Chocolate, scoops: 1, container: Waffle Cone}
  - turns:
      - I'd like some ice cream please
      - salted caramel, two scoops
      - and one scoop of vanilla
      - put both in waffle cones
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Waffle Cone}
        - {flavour: Vanilla, scoops: 1, container: Waffle Cone}
  - turns:
      - vanilla 2 scoops with sprinkles, mint chip 1 scoop
      - oops the sprinkles were meant for the mint chip
      - not the vanilla
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
        - {flavour: Mint Chip, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - a scoop of chocolate and a scoop of strawberry
      - the chocolate in a waffle cone
      - the other one in a sugar cone
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Waffle Cone}
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone}
  - turns:
      - 2 scoops chocolate w hot fudge and almonds
      - plus 1 scoop mango
      - lose the almonds
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Hot Fudge]}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - Good afternoon. Two scoops of vanilla and two scoops of salted caramel, please.
      - Do you deliver?
      - No matter, we shall walk over. Please add whipped cream to the vanilla.
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Whipped Cream]}
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - one scoop mint chip
      - and two scoops strawberry
      - i meant chocolate not strawberry
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup}
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - 2 scoops vanilla and 1 scoop chocolate
      - add a scoop of mango too
      - never mind the mango
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
        - {flavour: Chocolate, scoops: 1, container: Cup}
  - turns:
      - one scoop of strawberry in a sugar cone with sprinkles
      - another one the same for her brother
      - what time do you close
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone, toppings: [Sprinkles]}
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone, toppings: [Sprinkles]}
  - turns:
      - 2 scoops salted caramel in a waffle cone and 1 scoop vanilla
      - how much extra is the waffle cone?
      - nah just do a cup then for the caramel
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - a scoop of vanilla, a scoop of chocolate and a scoop of mint chip
      - drop the last one
      - sprinkles on both pls
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Sprinkles]}
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - two scoops of chocolate and one of strawberry
      - actually forget all that, start again
      - one scoop mango sorbet and one scoop vanilla
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - 3 scoops mint chip and 2 scoops vanilla
      - any deals on today?
      - cool. one more scoop on the vanilla
    order:
      lines:
        - {flavour: Mint Chip, scoops: 3, container: Cup}
        - {flavour: Vanilla, scoops: 3, container: Cup}
  - turns:
      - hey could i grab a scoop of pistachio in a waffle cone
      - and 2 scoops of strawberry for my gf
      - she wants whipped cream on it
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Waffle Cone}
        - {flavour: Strawberry, scoops: 2, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - 2 scoops chocolate, 2 scoops mango
      - is there egg in the chocolate?
      - then change it to mint chip
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - one scoop vanilla with hot fudge and one scoop strawberry with sprinkles
      - whipped cream instead of the fudge
      - thanks thats it
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Whipped Cream]}
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - two cups of vanilla, one scoop each
      - make one of them chocolate
      - do i pay at the counter?
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Chocolate, scoops: 1, container: Cup}
  - turns:
      - 4 scoops of strawberry in a tub
      - and 2 scoops chocolate
      - take one scoop off the strawberry
    order:
      lines:
        - {flavour: Strawberry, scoops: 3, container: Cup}
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - a scoop of salted caramel and a scoop of mango sorbet
      - never mind, cancel the whole thing
      - what time do you open tomorrow
  - turns:
      - Please one scoop chocolate in sugar cone
      - what toppings you have?
      - with toasted almonds please
      - and also one scoop vanilla in cup
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Sugar Cone, toppings: [Toasted Almonds]}
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - 2 scoops mint chip and 1 scoop vanilla
      - checkout
      - wait, can the vanilla be in a sugar cone
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Sugar Cone}
  - turns:
      - for the kids a scoop of strawberry and a scoop of chocolate, and for me two scoops of salted caramel
      - the little one changed her mind, vanilla instead of strawberry
      - and mine in a waffle cone, the caramel
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Chocolate, scoops: 1, container: Cup}
        - {flavour: Salted Caramel, scoops: 2, container: Waffle Cone}
  - turns:
      - 1 scoop mango 1 scoop mint chip
      - make the mango 3
      - sorry 2
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
        - {flavour: Mint Chip, scoops: 1, container: Cup}
  - turns:
      - two scoops of vanila with sprinkles and whipped cream
      - and a scoop of strawbery
      - no toppings on the vanilla after all
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - double chocolate in a waffle cone, single mango in a cup
      - whats in my order so far
      - get rid of the first one
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - a scoop of vanilla and 2 scoops of mint chip
      - add hot fudge to the mint chip
      - undo that
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - what flavours do you have
      - 2 scoops strawberry and 2 scoops chocolate
      - is the sorbet dairy free?
      - replace the chocolate with that
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - one scoop salted caramel, one scoop chocolate, one scoop strawberry
      - actually just the caramel
      - make it two scoops
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - 2 scoops vanilla in a sugar cone
      - 1 scoop mint chip in a sugar cone too
      - do the cones have wheat in them?
      - ah ok both in cups then
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
        - {flavour: Mint Chip, scoops: 1, container: Cup}
  - turns:
      - can we have two scoops of chocolate and two scoops of strawberry
      - make one of them three scoops
      - the chocolate
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup}
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - one scoop pistachio and one scoop vanilla
      - how much is the pistachio
      - ok keep it. add almonds to the vanilla
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Toasted Almonds]}
  - turns:
      - 2 scoops mango sorbet
      - 1 scoop chocolate with sprinkles
      - that should have been hot fudge, sorry
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - hiya, 1 scoop strawberry in a waffle cone + 1 scoop mint chip in a cup
      - no mint chip
      - hmm actually i do want the mint chip
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Waffle Cone}
        - {flavour: Mint Chip, scoops: 1, container: Cup}
  - turns:
      - Two scoops of vanilla and one scoop of chocolate.
      - "Sorry, other way round: one vanilla, two chocolate."
      - That's everything.
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - a scoop of chocolate with whipped cream and a scoop of salted caramel
      - same topping on the caramel
      - are you open sundays
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Whipped Cream]}
        - {flavour: Salted Caramel, scoops: 1, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - 3 scoops vanilla
      - and 1 scoop strawberry
      - can you put it in a sugar cone
      - and sprinkles
    order:
      lines:
        - {flavour: Vanilla, scoops: 3, container: Cup}
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone, toppings: [Sprinkles]}
  - turns:
      - i take 2 scoops mint chip and 2 scoops mango
      - how much cost all?
      - is too much. mango only 1 scoop
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - one scoop chocolate in a waffle cone and one scoop vanilla in a waffle cone
      - my husband doesn't want his vanilla anymore
      - he'll have two scoops of salted caramel in a cup
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Waffle Cone}
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - 2 scoops strawberry with hot fudge, 1 scoop vanilla
      - change the strawberry to chocolate but keep the fudge
      - ty
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Hot Fudge]}
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - a scoop of mint chip and a scoop of chocolate
      - how many scoops can you fit in a cup?
      - ok 4 scoops for the chocolate
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup}
        - {flavour: Chocolate, scoops: 4, container: Cup}
  - turns:
      - 1 scoop vanilla, 1 scoop strawberry, 1 scoop mango
      - hot fudge on the second one
      - and remove the third
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - two scoops of salted caramel in a sugar cone and a scoop of vanilla
      - checkout
      - hang on, do you deliver?
      - ok thats fine, i'll collect
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Sugar Cone}
        - {flavour: Vanilla, scoops: 1, container: Cup}
