# Model-labelled.
shop: bakery.json
facts:
  - We are open every day from 07:00 to 16:00.
  - Orders are collected at the counter. We do not deliver.
  - We take cash and cards.
  - There are six tables inside, and dogs are welcome.
conversations:
  - turns:
      - 2 croissants and a large hot chocolate
      - make that 3 croissants
      - that's all thanks
    order:
      items:
        - {product: Croissant, quantity: 3}
        - {product: Hot Chocolate, quantity: 1, size: Large}
  - turns:
      - Good morning, two scones with jam and a small earl grey please
      - What time do you shut?
      - Could you add clotted cream to the scones
    order:
      items:
        - {product: Scone, quantity: 2, options: [Jam, Clotted Cream]}
        - {product: Earl Grey, quantity: 1, size: Small}
  - turns:
      - a bagel with cream cheese and a brownie
      - swap the brownie for a muffin
      - can i pay by card
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Cream Cheese]}
        - {product: Blueberry Muffin, quantity: 1}
  - turns:
      - 6 donuts and 2 cinnamon rolls
      - make it a dozen donuts
      - no icing on the rolls
    order:
      items:
        - {product: Doughnut, quantity: 12}
        - {product: Cinnamon Roll, quantity: 2, without: [Icing]}
  - turns:
      - one sourdough, one baguette
      - can you slice the sourdough
      - and add another baguette
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1, options: [Sliced]}
        - {product: Baguette, quantity: 2}
  - turns:
      - 3 bagels
      - two with salmon and one with butter
      - and a small hot chocolate
    order:
      items:
        - {product: Bagel, quantity: 2, options: [Smoked Salmon]}
        - {product: Bagel, quantity: 1, options: [Butter]}
        - {product: Hot Chocolate, quantity: 1, size: Small}
  - turns:
      - a quiche, a brownie and a large earl grey
      - remove the brownie
      - oh go on then, put the brownie back
    order:
      items:
        - {product: Quiche, quantity: 1}
        - {product: Brownie, quantity: 1}
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - i would like 4 croisants and 1 baguette
      - you make delivery?
      - ok no problem. 2 baguettes not 1
    order:
      items:
        - {product: Croissant, quantity: 4}
        - {product: Baguette, quantity: 2}
  - turns:
      - a scone and a croissant
      - jam with the scone
      - butter with the other
    order:
      items:
        - {product: Scone, quantity: 1, options: [Jam]}
        - {product: Croissant, quantity: 1, options: [Butter]}
  - turns:
      - large hot chocolate with marshmallows and a muffin
      - make it a small hot chocolate
      - and 2 muffins
    order:
      items:
        - {product: Hot Chocolate, quantity: 1, size: Small, options: [Marshmallows]}
        - {product: Blueberry Muffin, quantity: 2}
  - turns:
      - 2 brownies and an apple pie
      - add a cinnamon bun
      - never mind, no cinnamon bun
    order:
      items:
        - {product: Brownie, quantity: 2}
        - {product: Apple Pie, quantity: 1}
  - turns:
      - bagel with salmon and cream cheese, large tea
      - take the cream cheese off
      - is there seating
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Smoked Salmon]}
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - For the kids 3 doughnuts, and a quiche for me
      - one of them wants a brownie instead, so 2 doughnuts and a brownie
      - and a small earl grey
    order:
      items:
        - {product: Doughnut, quantity: 2}
        - {product: Brownie, quantity: 1}
        - {product: Quiche, quantity: 1}
        - {product: Earl Grey, quantity: 1, size: Small}
  - turns:
      - a baguette, 2 scones, 2 muffins
      - take off the first thing
      - 3 scones
    order:
      items:
        - {product: Scone, quantity: 3}
        - {product: Blueberry Muffin, quantity: 2}
  - turns:
      - hi id like to order
      - 2 cinnamon rolls and a hot chocolate
      - small for the hot chocolate
      - with marshmallows
    order:
      items:
        - {product: Cinnamon Roll, quantity: 2}
        - {product: Hot Chocolate, quantity: 1, size: Small, options: [Marshmallows]}
  - turns:
      - an apple pie and a quiche
      - can i have the quiche warmed
      - the pie too
    order:
      items:
        - {product: Apple Pie, quantity: 1, options: [Warmed]}
        - {product: Quiche, quantity: 1, options: [Warmed]}
  - turns:
      - 4 muffins and a sourdough
      - checkout
      - hold on, 2 muffins is enough
    order:
      items:
        - {product: Blueberry Muffin, quantity: 2}
        - {product: Sourdough Loaf, quantity: 1}
  - turns:
      - two croissants with butter and a bagel
      - sorry i meant jam not butter
      - when do you open tomorrow
    order:
      items:
        - {product: Croissant, quantity: 2, options: [Jam]}
        - {product: Bagel, quantity: 1}
  - turns:
      - a brownie and a large earl grey
      - start over please
      - 2 scones and a small hot chocolate
    order:
      items:
        - {product: Scone, quantity: 2}
        - {product: Hot Chocolate, quantity: 1, size: Small}
  - turns:
      - 2 large hot chocolates and 2 donuts
      - marshmallows on just one of the hot chocolates
      - thanks
    order:
      items:
        - {product: Hot Chocolate, quantity: 1, size: Large}
        - {product: Hot Chocolate, quantity: 1, size: Large, options: [Marshmallows]}
        - {product: Doughnut, quantity: 2}
  - turns:
      - one quiche and a baguette
      - what else do you sell?
      - two brownies too
      - actually just one
    order:
      items:
        - {product: Quiche, quantity: 1}
        - {product: Baguette, quantity: 1}
        - {product: Brownie, quantity: 1}
  - turns:
      - 3 cinnamon rolls and a large tea
      - do you deliver
      - oh. cancel it all then
  - turns:
      - sliced sourdough and 2 croissants
      - change the croissants to bagels
      - cream cheese on them
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1, options: [Sliced]}
        - {product: Bagel, quantity: 2, options: [Cream Cheese]}
  - turns:
      - a muffin and a scone
      - two of each actually
      - can i bring my dog in?
    order:
      items:
        - {product: Blueberry Muffin, quantity: 2}
        - {product: Scone, quantity: 2}
  - turns:
      - 5 brownies, 5 doughnuts
      - 2 more brownies
      - and 1 less doughnut
    order:
      items:
        - {product: Brownie, quantity: 7}
        - {product: Doughnut, quantity: 4}
  - turns:
      - a small earl grey and a small hot chocolate
      - make one a large
      - the tea
    order:
      items:
        - {product: Earl Grey, quantity: 1, size: Large}
        - {product: Hot Chocolate, quantity: 1, size: Small}
  - turns:
      - Hello dear, I'd like an apple pie and four scones for the weekend
      - Oh I've just found some scones in the freezer, so leave those off
      - I'll have a baguette though
    order:
      items:
        - {product: Apple Pie, quantity: 1}
        - {product: Baguette, quantity: 1}
  - turns:
      - croissant, quiche, large hot choc
      - whats my order
      - dont need the quiche
    order:
      items:
        - {product: Croissant, quantity: 1}
        - {product: Hot Chocolate, quantity: 1, size: Large}
  - turns:
      - a bagel with butter
      - and a cinnamon roll
      - warmed please
      - make it two
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Butter]}
        - {product: Cinnamon Roll, quantity: 2, options: [Warmed]}
  - turns:
      - 2 baguettes and a muffin
      - not baguettes sorry, sourdough
      - do you take cash?
    order:
      items:
        - {product: Sourdough Loaf, quantity: 2}
        - {product: Blueberry Muffin, quantity: 1}
  - turns:
      - a doughnut, a brownie and a croissant
      - only the croissant actually
      - with jam
    order:
      items:
        - {product: Croissant, quantity: 1, options: [Jam]}
  - turns:
      - one scone with clotted cream and a large earl grey
      - do you have muffins
      - add one pls
      - and make the tea small
    order:
      items:
        - {product: Scone, quantity: 1, options: [Clotted Cream]}
        - {product: Earl Grey, quantity: 1, size: Small}
        - {product: Blueberry Muffin, quantity: 1}
  - turns:
      - 2 quiches and an apple pie
      - checkout
      - wait what time do you close
      - ok good
    order:
      items:
        - {product: Quiche, quantity: 2}
        - {product: Apple Pie, quantity: 1}
