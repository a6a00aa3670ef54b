# Model-labelled.
shop: creperie.json
facts:
  - We serve from 8:00 to 17:00 every day.
  - Only the chocolate crepe contains nuts.
  - The mushroom galette and all sweet crepes are vegetarian.
  - There is free wifi.
conversations:
  - turns:
      - one chocolate crepe with banana
      - add strawberries too
    order:
      items:
        - {product: Chocolate Crepe, quantity: 1, options: [Banana, Strawberries]}
  - turns:
      - Could I have a ham galette and a small orange juice?
      - Sorry, I meant the mushroom galette.
    order:
      items:
        - {product: Mushroom Galette, quantity: 1}
        - {product: Orange Juice, quantity: 1, size: Small}
  - turns:
      - 2 lemon crepes
      - just the one actually
    order:
      items:
        - {product: Lemon Crepe, quantity: 1}
  - turns:
      - a salmon galette
      - can you leave out the chives
    order:
      items:
        - {product: Salmon Galette, quantity: 1, without: [Chives]}
  - turns:
      - belgian waffle with maple syrup
      - does it contain nuts?
    order:
      items:
        - {product: Belgian Waffle, quantity: 1, options: [Maple Syrup]}
  - turns:
      - small hot chocolate and a caramel crepe
      - large hot chocolate instead
    order:
      items:
        - {product: Hot Chocolate, quantity: 1, size: Large}
        - {product: Caramel Crepe, quantity: 1}
  - turns:
      - hi there, we'd like two ham galettes and two large filter coffees
      - is there wifi?
    order:
      items:
        - {product: Ham Galette, quantity: 2}
        - {product: Filter Coffee, quantity: 2, size: Large}
  - turns:
      - apple crepe pls
      - hm no, change to a belgian waffle
    order:
      items:
        - {product: Belgian Waffle, quantity: 1}
  - turns:
      - a mushroom galette and a lemon crepe
      - put a fried egg on the first one
    order:
      items:
        - {product: Mushroom Galette, quantity: 1, options: [Fried Egg]}
        - {product: Lemon Crepe, quantity: 1}
  - turns:
      - i want to order
      - whats on the menu
      - a caramel crepe
      - with whipped cream
    order:
      items:
        - {product: Caramel Crepe, quantity: 1, options: [Whipped Cream]}
  - turns:
      - chocolate crepe, apple crepe and a large orange juice
      - cancel the apple crepe
    order:
      items:
        - {product: Chocolate Crepe, quantity: 1}
        - {product: Orange Juice, quantity: 1, size: Large}
  - turns:
      - a ham galette with spinach
      - make it two
    order:
      items:
        - {product: Ham Galette, quantity: 2, options: [Spinach]}
  - turns:
      - 1 large filter coffee
      - when do you stop serving
      - ok and a lemon crepe with that
    order:
      items:
        - {product: Filter Coffee, quantity: 1, size: Large}
        - {product: Lemon Crepe, quantity: 1}
  - turns:
      - a waffle with strawberries
      - not strawberries, banana
    order:
      items:
        - {product: Belgian Waffle, quantity: 1, options: [Banana]}
    or:
      items:
        - {product: Belgian Waffle, quantity: 1, options: [Banana], without: [Strawberries]}
  - turns:
      - two chocolate crepes for the kids
      - can one of them have banana
    order:
      items:
        - {product: Chocolate Crepe, quantity: 1}
        - {product: Chocolate Crepe, quantity: 1, options: [Banana]}
  - turns:
      - salmon galette and a small filter coffee
      - how much does that come to?
      - remove the coffee
    order:
      items:
        - {product: Salmon Galette, quantity: 1}
  - turns:
      - A mushroom galette, please
      - Is it vegetarian?
      - Lovely. I'll have a small hot chocolate too
    order:
      items:
        - {product: Mushroom Galette, quantity: 1}
        - {product: Hot Chocolate, quantity: 1, size: Small}
  - turns:
      - 3 caramel crepes and a large orange juice
      - replace the juice with a large hot chocolate
    order:
      items:
        - {product: Caramel Crepe, quantity: 3}
        - {product: Hot Chocolate, quantity: 1, size: Large}
