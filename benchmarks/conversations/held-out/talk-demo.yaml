# Model-labelled.
shop: demo
facts:
  - We are open every day from 9:00 to 18:00.
  - Orders are collected at the counter. We do not deliver.
conversations:
  - turns:
      - There's a whole tub of vanilla in our freezer, so I fancy a change. Two scoops of pistachio in a sugar cone.
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Sugar Cone}
  - turns:
      - 1 scoop strawberry in a cup. hot fudge burnt my tongue once and ive never forgiven it
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - My brother reckons mint chip is the best one. He's wrong about most things.
      - I'll have two scoops of salted caramel
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - Three scoops of vanilla please, it's going on top of a chocolate cake I baked
    order:
      lines:
        - {flavour: Vanilla, scoops: 3, container: Cup}
  - turns:
      - Yesterday I ate mango sorbet here, was very good. Today I want one scoop chocolate in waffle cone.
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Waffle Cone}
  - turns:
      - could i get 2 scoops of mint chip in a sugar cone
      - my friend already bought her strawberry so thats everything
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Sugar Cone}
  - turns:
      - Our cat's called Pistachio, funnily enough. Anyway, a single scoop of mango sorbet for me, ta.
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - gave up whipped cream for lent so just two scoops of chocolate
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - Strawberry is the only thing my wife can face now she's pregnant, so two scoops in a cup please
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - ok so jake wants 2 scoops of mint chip, mia wants 1 scoop of vanilla with sprinkles, and i'm getting 1 scoop of pistachio
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Sprinkles]}
        - {flavour: Pistachio, scoops: 1, container: Cup}
  - turns:
      - I read in the paper that your mango sorbet won a prize.
      - I'll try a scoop of it, in a sugar cone.
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Sugar Cone}
  - turns:
      - Little man dropped his chocolate in the parking lot and we have tears. Need a new one, one scoop, cup this time.
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
  - turns:
      - stole a spoonful of my sisters salted caramel and now i want my own, 2 scoops waffle cone
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Waffle Cone}
  - turns:
      - It's one scoop of vanilla in a waffle cone for Grandad. The lady behind me is with us too, she'd like two scoops of strawberry in a cup.
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Waffle Cone}
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - I passed my driving test!! 3 scoops of chocolate with hot fudge, and 1 scoop of vanilla for my poor instructor
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup, toppings: [Hot Fudge]}
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - Hello, we are tourists, very nice town. Please one scoop pistachio in cup and two scoops mango sorbet in cup.
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Cup}
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - got ten mins before the film, a scoop of mint chip in a waffle cone please
      - also two scoops of salted caramel in a cup
      - thats it cheers
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Waffle Cone}
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - Hey y'all, date night. We'll do two scoops of strawberry with whipped cream and one scoop of chocolate in a sugar cone.
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup, toppings: [Whipped Cream]}
        - {flavour: Chocolate, scoops: 1, container: Sugar Cone}
  - turns:
      - |-
        Three ice creams please
        1) chocolate - 1 scoop - cup
        2) pistachio - 2 scoops - sugar cone
        3) vanilla - 1 scoop - waffle cone
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
        - {flavour: Pistachio, scoops: 2, container: Sugar Cone}
        - {flavour: Vanilla, scoops: 1, container: Waffle Cone}
  - turns:
      - |-
        our order
        • Grandpa: 2 scoops mint chip
        • Ava: 1 scoop vanilla with sprinkles
        • me: 2 scoops mango sorbet in a waffle cone
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Sprinkles]}
        - {flavour: Mango Sorbet, scoops: 2, container: Waffle Cone}
  - turns:
      - Been coming here since 1998! Two scoops of strawberry in a sugar cone please
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Sugar Cone}
  - turns:
      - I have 10 minutes before the number 3 bus, one scoop of salted caramel please
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Cup}
  - turns:
      - MINT CHIP!!! 3 SCOOPS!!! IN A CUP PLS 😋
    order:
      lines:
        - {flavour: Mint Chip, scoops: 3, container: Cup}
  - turns:
      - heyyy 1 scoop mango sorbet in a sugar cone thx
      - '*2 scoops'
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Sugar Cone}
  - turns:
      - vanilla for me please
      - in a waffle cone
      - two scoops
      - with hot fudge
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Waffle Cone, toppings: [Hot Fudge]}
  - turns:
      - so two scoops chocolate with sprinkles, actually no I'm not five, with whipped cream instead, in a cup
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - I was leaning towards mango but I think, yeah, pistachio, one scoop, sugar cone
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Sugar Cone}
  - turns:
      - If it's no bother, could I have two scoops of vanilla in a sugar cone?
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Sugar Cone}
  - turns:
      - 2 scoops of strawberry with hot fudge and sprinkles
      - hmm, the fudge would be overdoing it, just the sprinkles
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup, toppings: [Sprinkles]}
  - turns:
      - Me, Carla and Dev all want one scoop of pistachio in a waffle cone
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Waffle Cone}
        - {flavour: Pistachio, scoops: 1, container: Waffle Cone}
        - {flavour: Pistachio, scoops: 1, container: Waffle Cone}
  - turns:
      - one scoop of chocolate in a cup for Leo, and twice as many scoops of vanilla in a cup for me
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
        - {flavour: Vanilla, scoops: 2, container: Cup}
  - turns:
      - A scoop of strawberry in a waffle cone please, I've got a birthday voucher to pay with
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Waffle Cone}
  - turns:
      - two scoops of pistachio
      - it's my treat for a colleague, I'll walk it over to the office at 40 Bridge St
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Cup}
  - turns:
      - I'd love 2 scoops of bubblegum, but if you don't have that I'll do 2 scoops of strawberry
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - as long as you have mango sorbet, I'll take three scoops of it in a cup
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 3, container: Cup}
  - turns:
      - Mint Chip, 2 scoops, Sugar Cone, + Hot Fudge <- copied from my last order, one of those please
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Sugar Cone, toppings: [Hot Fudge]}
  - turns:
      - what would two scoops of pistachio in a waffle cone set me back? I'm not buying just yet
  - turns:
      - One scoop of vanilla for me. My friend might want a salted caramel when she gets here, don't add hers yet
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - chocolate or mint chip, what do you reckon
      - nah I'll stick with chocolate, two scoops in a sugar cone
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Sugar Cone}
  - turns:
      - one scoop of strawberry please. sprinkles or whipped cream on top, hmm, go with whipped cream
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - 2 scoops salted caramel for him, 2 scoops vanilla for me, and hot fudge on each
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup, toppings: [Hot Fudge]}
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - my sister wants one scoop of pistachio and I want two scoops of chocolate
      - waffle cones for both of us
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Waffle Cone}
        - {flavour: Chocolate, scoops: 2, container: Waffle Cone}
  - turns:
      - Can I get a scoop of salted caramel in a sugar cone, and do I pay at the counter?
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Sugar Cone}
  - turns:
      - one scoop of mango sorbet for Lily, two scoops of vanilla for Max and two scoops of mint chip for me
      - change the mango to strawberry and add sprinkles to the vanilla
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Sprinkles]}
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - |-
        Dear all,

        Today is our fortieth anniversary, and our first date was at an ice cream parlour.

        We would like two scoops of vanilla in a cup for my husband, and one scoop of mint chip in a sugar cone for myself.

        Thank you most warmly,
        Dorothy Hale
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
        - {flavour: Mint Chip, scoops: 1, container: Sugar Cone}
  - turns:
      - |-
        Hello Scoopsie,

        Sorry to trouble you on what must be a busy day in this heat. If it isn't too much bother, I'd like to order two scoops of mango sorbet in a cup. I will walk over shortly.

        Much obliged,
        Kenji Watanabe
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
