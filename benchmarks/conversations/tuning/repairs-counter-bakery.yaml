# Model-labelled.
shop: bakery.json
facts:
  - We are open every day from 07:00 to 17:00.
  - Orders are collected and paid for at the counter. We do not deliver.
  - We take cards and cash.
conversations:
  - turns:
      - 2 croissants and a large hot chocolate
      - what time do you close?
      - make it 3 croissants
    order:
      items:
        - {product: Croissant, quantity: 3}
        - {product: Hot Chocolate, quantity: 1, size: Large}
  - turns:
      - Morning! A bagel with cream cheese and a small tea please
      - Could you add salmon to the bagel?
      - And I'll go large on the tea actually
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Cream Cheese, Smoked Salmon]}
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - a baguette, a sourdough and 4 donuts
      - can you slice the sourdough
      - dont need the baguette after all
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1, options: [Sliced]}
        - {product: Doughnut, quantity: 4}
  - turns:
      - three scones and an earl grey
      - jam on one of the scones
      - do you take card
    order:
      items:
        - {product: Scone, quantity: 2}
        - {product: Scone, quantity: 1, options: [Jam]}
        - {product: Earl Grey, quantity: 1}
  - turns:
      - one brownie one muffin
      - swap the muffin for a cinnamon bun
      - warmed please
    order:
      items:
        - {product: Brownie, quantity: 1}
        - {product: Cinnamon Roll, quantity: 1, options: [Warmed]}
  - turns:
      - hello, i like to have 1 quiche and 2 apple pie
      - sorry mistake, 2 quiche and 1 apple pie
      - you are open sunday?
    order:
      items:
        - {product: Quiche, quantity: 2}
        - {product: Apple Pie, quantity: 1}
  - turns:
      - 2 muffins and a cocoa
      - remove the cocoa
      - no sorry put it back
      - with marshmallows
    order:
      items:
        - {product: Blueberry Muffin, quantity: 2}
        - {product: Hot Chocolate, quantity: 1, options: [Marshmallows]}
  - turns:
      - a croisant and a scone
      - butter on the first one
      - clotted cream with the other
    order:
      items:
        - {product: Croissant, quantity: 1, options: [Butter]}
        - {product: Scone, quantity: 1, options: [Clotted Cream]}
  - turns:
      - six doughnuts and two brownies for the office
      - do you deliver?
      - ok i'll walk over. two more doughnuts please
    order:
      items:
        - {product: Doughnut, quantity: 8}
        - {product: Brownie, quantity: 2}
  - turns:
      - cinnamon roll and a small hot chocolate
      - no icing on the roll
      - and a baguette
      - never mind the baguette
    order:
      items:
        - {product: Cinnamon Roll, quantity: 1, without: [Icing]}
        - {product: Hot Chocolate, quantity: 1, size: Small}
  - turns:
      - id like to order
      - a quiche and a large tea
      - heat up the quiche please
    order:
      items:
        - {product: Quiche, quantity: 1, options: [Warmed]}
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - 2 large hot chocolates and a brownie
      - make one of the hot chocolates small
      - whats on the menu
    order:
      items:
        - {product: Hot Chocolate, quantity: 1, size: Large}
        - {product: Hot Chocolate, quantity: 1, size: Small}
        - {product: Brownie, quantity: 1}
  - turns:
      - a bagel with butter and a donut
      - i meant cream cheese not butter
      - 2 donuts actually
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Cream Cheese]}
        - {product: Doughnut, quantity: 2}
  - turns:
      - An apple pie, two scones and a sourdough loaf, please.
      - Take the last one off, we've bread at home.
      - May I pay in cash?
    order:
      items:
        - {product: Apple Pie, quantity: 1}
        - {product: Scone, quantity: 2}
  - turns:
      - 4 croissants, 2 bagels
      - one less croissant
      - checkout
      - oh hang on add a tea
    order:
      items:
        - {product: Croissant, quantity: 3}
        - {product: Bagel, quantity: 2}
        - {product: Earl Grey, quantity: 1}
  - turns:
      - a muffin and a brownie
      - can i have both warmed
      - when do you open tomorrow
    order:
      items:
        - {product: Blueberry Muffin, quantity: 1, options: [Warmed]}
        - {product: Brownie, quantity: 1, options: [Warmed]}
  - turns:
      - scone with jam and clotted cream
      - and a large earl grey
      - skip the jam
    order:
      items:
        - {product: Scone, quantity: 1, options: [Clotted Cream]}
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - one baguette and one quiche
      - do you have sourdough?
      - i'll take that instead of the baguette
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1}
        - {product: Quiche, quantity: 1}
  - turns:
      - 2 cinnamon buns
      - and a small tea
      - make that two
      - and a donut for the little one
    order:
      items:
        - {product: Cinnamon Roll, quantity: 2}
        - {product: Earl Grey, quantity: 2, size: Small}
        - {product: Doughnut, quantity: 1}
  - turns:
      - 3 brownies and a cocoa
      - cancel all that, sorry
      - 2 bagels with lox and a tea
      - only one bagel
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Smoked Salmon]}
        - {product: Earl Grey, quantity: 1}
