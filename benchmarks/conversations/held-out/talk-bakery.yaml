# Model-labelled.
shop: ../tuning/bakery.json
facts:
  - We are open every day from 9:00 to 18:00.
  - Orders are collected at the counter. We do not deliver.
conversations:
  - turns:
      - Tried making croissants myself at the weekend, absolute bricks. I'll stick to buying. Today it's one sourdough loaf, please.
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1}
  - turns:
      - 4 scones please, mum has her own jam and a pot of earl grey waiting at home
    order:
      items:
        - {product: Scone, quantity: 4}
  - turns:
      - Cracked a filling on a baguette last month so I'm keeping to soft things
      - two donuts please
    order:
      items:
        - {product: Doughnut, quantity: 2}
  - turns:
      - Let me get a quiche. My mother-in-law is bringing apple pie, so dessert's covered.
    order:
      items:
        - {product: Quiche, quantity: 1}
  - turns:
      - the hot chocolate at the station was vile, i need 2 cinnamon rolls to get over it
    order:
      items:
        - {product: Cinnamon Roll, quantity: 2}
  - turns:
      - I passed off your apple pie as my own last Thanksgiving and now they're asking for it again. I'll need two.
    order:
      items:
        - {product: Apple Pie, quantity: 2}
  - turns:
      - my son found the brownies i hid and ate the lot. can i get 5 more
    order:
      items:
        - {product: Brownie, quantity: 5}
  - turns:
      - Nan would like a small earl grey, and the boys are having a doughnut each, that's three doughnuts
    order:
      items:
        - {product: Earl Grey, quantity: 1, size: Small}
        - {product: Doughnut, quantity: 3}
  - turns:
      - A woman on the bus was eating one of your blueberry muffins and it smelled amazing
      - I'll have one please
    order:
      items:
        - {product: Blueberry Muffin, quantity: 1}
  - turns:
      - My husband he is crazy for croissant, every Sunday he ask. Give me three please
    order:
      items:
        - {product: Croissant, quantity: 3}
  - turns:
      - Picnic today if the rain holds off! Two baguettes, a quiche and four brownies please.
    order:
      items:
        - {product: Baguette, quantity: 2}
        - {product: Quiche, quantity: 1}
        - {product: Brownie, quantity: 4}
  - turns:
      - running late as usual, bagel with smoked salmon and a large tea thanks
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Smoked Salmon]}
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - |-
        can I order these
        scones (4)
        brownies (2)
        apple pie (1)
    order:
      items:
        - {product: Scone, quantity: 4}
        - {product: Brownie, quantity: 2}
        - {product: Apple Pie, quantity: 1}
  - turns:
      - |-
        Hello! Order below
        2x quiche
        3x baguette
        1x large earl grey
    order:
      items:
        - {product: Quiche, quantity: 2}
        - {product: Baguette, quantity: 3}
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - Twins are turning 7 today, could I have 10 doughnuts
    order:
      items:
        - {product: Doughnut, quantity: 10}
  - turns:
      - I've got 20 bucks, I'll take 3 croissants and a muffin
    order:
      items:
        - {product: Croissant, quantity: 3}
        - {product: Blueberry Muffin, quantity: 1}
  - turns:
      - '2 donuts n 2 muffins plsss :yum:'
      - '*3 donuts'
    order:
      items:
        - {product: Doughnut, quantity: 3}
        - {product: Blueberry Muffin, quantity: 2}
  - turns:
      - I'll have a bagel
      - with smoked salmon
      - and cream cheese
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Smoked Salmon, Cream Cheese]}
  - turns:
      - hot chocolate please
      - small
      - two of them
    order:
      items:
        - {product: Hot Chocolate, quantity: 2, size: Small}
  - turns:
      - a small earl grey, oh it's been a long day, a large, and one of those, what are they called, cinnamon rolls
    order:
      items:
        - {product: Earl Grey, quantity: 1, size: Large}
        - {product: Cinnamon Roll, quantity: 1}
  - turns:
      - okay we need two sourdough loaves wait there's one in the freezer so one sourdough and four bagels
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1}
        - {product: Bagel, quantity: 4}
  - turns:
      - A scone please, and a bit of jam on it wouldn't go amiss
    order:
      items:
        - {product: Scone, quantity: 1, options: [Jam]}
  - turns:
      - 3 croissants and a baguette
      - my wife says we've plenty of bread at home, so we'll manage without the baguette
    order:
      items:
        - {product: Croissant, quantity: 3}
  - turns:
      - Brownies for the three of us please, two each
    order:
      items:
        - {product: Brownie, quantity: 6}
  - turns:
      - a muffin and a large hot chocolate for me, and Hannah's having the same
    order:
      items:
        - {product: Blueberry Muffin, quantity: 2}
        - {product: Hot Chocolate, quantity: 2, size: Large}
  - turns:
      - 2 quiches please
      - they're a housewarming present, and I'll tap my card at the counter
      - one sourdough as well
    order:
      items:
        - {product: Quiche, quantity: 2}
        - {product: Sourdough Loaf, quantity: 1}
  - turns:
      - Have you got cinnamon rolls? If so I'll take four, and if not four muffins
    order:
      items:
        - {product: Cinnamon Roll, quantity: 4}
  - turns:
      - 'add this please: 2 × Scone (Jam, Clotted Cream)'
    order:
      items:
        - {product: Scone, quantity: 2, options: [Jam, Clotted Cream]}
  - turns:
      - from your menu, "Apple Pie" and "Hot Chocolate - Small", one each please
    order:
      items:
        - {product: Apple Pie, quantity: 1}
        - {product: Hot Chocolate, quantity: 1, size: Small}
  - turns:
      - a croissant please
      - could I get a quiche another day if I wanted one? not for this order
    order:
      items:
        - {product: Croissant, quantity: 1}
  - turns:
      - I'm stuck between a baguette and the sourdough
      - sourdough, I've decided. one loaf please
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1}
  - turns:
      - two hot chocolates please, a small and a large
    order:
      items:
        - {product: Hot Chocolate, quantity: 1, size: Small}
        - {product: Hot Chocolate, quantity: 1, size: Large}
  - turns:
      - 5 brownies please. are you open on Sunday?
    order:
      items:
        - {product: Brownie, quantity: 5}
  - turns:
      - is cash ok? I'd like a bagel with smoked salmon
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Smoked Salmon]}
  - turns:
      - I'd like 2 muffins, a large earl grey and a quiche
      - no quiche after all, and one more muffin
    order:
      items:
        - {product: Blueberry Muffin, quantity: 3}
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - 4 doughnuts and 2 baguettes
      - and a croissant
      - change that to 2 doughnuts and 3 croissants, baguettes stay the same
    order:
      items:
        - {product: Doughnut, quantity: 2}
        - {product: Baguette, quantity: 2}
        - {product: Croissant, quantity: 3}
  - turns:
      - |-
        Good day,

        We have an early staff meeting at the school, and attendance is always better when there is breakfast.

        I would be most grateful if you could prepare ten croissants and five blueberry muffins.

        Thank you very much,
        Mrs. Patricia Osei
    order:
      items:
        - {product: Croissant, quantity: 10}
        - {product: Blueberry Muffin, quantity: 5}
  - turns:
      - |-
        Hi,

        I was in last week and everything was wonderful, so please pass my compliments on to the kitchen.

        This time I'd like to order two apple pies.

        Thanks again,
        Luca Bianchi
    order:
      items:
        - {product: Apple Pie, quantity: 2}
