# Model-labelled.
shop: burgers.json
facts:
  - We are open every day from 11:00 to 23:00.
  - We take cards and cash.
conversations:
  - turns:
      - a cheeseburger and a large coke
      - make the coke a diet coke
    order:
      items:
        - {product: Cheeseburger, quantity: 1}
        - {product: Diet Cola, quantity: 1, size: Large}
  - turns:
      - two hamburgers with pickles
      - actually three
    order:
      items:
        - {product: Hamburger, quantity: 3, options: [Pickles]}
  - turns:
      - one veggie burger
      - can you add avocado to it
    order:
      items:
        - {product: Veggie Burger, quantity: 1, options: [Avocado]}
  - turns:
      - cheeseburger, small fries and a lemonade
      - large fries not small
    order:
      items:
        - {product: Cheeseburger, quantity: 1}
        - {product: French Fries, quantity: 1, size: Large}
        - {product: Lemonade, quantity: 1}
  - turns:
      - a hot dog and onion rings
      - do you take cards?
      - ok and a root beer too
    order:
      items:
        - {product: Hot Dog, quantity: 1}
        - {product: Onion Rings, quantity: 1}
        - {product: Root Beer, quantity: 1}
  - turns:
      - double cheeseburger with bacon and onions
      - oh no onions sorry
    order:
      items:
        - {product: Double Cheeseburger, quantity: 1, options: [Bacon], without: [Onion]}
    or:
      items:
        - {product: Double Cheeseburger, quantity: 1, options: [Bacon]}
  - turns:
      - 2 cheeseburgers and 2 medium fries
      - take off one of the fries
    order:
      items:
        - {product: Cheeseburger, quantity: 2}
        - {product: French Fries, quantity: 1, size: Medium}
  - turns:
      - chicken sandwich and a vanilla shake
      - forget the shake
    order:
      items:
        - {product: Chicken Sandwich, quantity: 1}
  - turns:
      - nuggets and a small coke
      - yes thank you
    settles: true
    order:
      items:
        - {product: Chicken Nuggets, quantity: 1}
        - {product: Cola, quantity: 1, size: Small}
  - turns:
      - a hamburger
      - when do you shut
      - yes
    settles: true
    order:
      items:
        - {product: Hamburger, quantity: 1}
  - turns:
      - three hot dogs
      - cancel that
  - turns:
      - a burger, curly fries and an apple pie
      - change the first one to a chicken sandwich
    order:
      items:
        - {product: Chicken Sandwich, quantity: 1}
        - {product: Curly Fries, quantity: 1}
        - {product: Apple Pie, quantity: 1}
  - turns:
      - two cheeseburgers
      - put bacon on one of them
    order:
      items:
        - {product: Cheeseburger, quantity: 1}
        - {product: Cheeseburger, quantity: 1, options: [Bacon]}
  - turns:
      - large chocolate shake
      - whats on the menu
      - add a side salad with ranch
    order:
      items:
        - {product: Chocolate Shake, quantity: 1, size: Large}
        - {product: Side Salad, quantity: 1, options: [Ranch]}
  - turns:
      - a cheeseburger and a medium iced tea
      - yes but make the tea large
    order:
      items:
        - {product: Cheeseburger, quantity: 1}
        - {product: Iced Tea, quantity: 1, size: Large}
  - turns:
      - one apple pie
      - another one
      - and a small lemonade, no ice
      - perfect, thanks
    settles: true
    order:
      items:
        - {product: Apple Pie, quantity: 2}
        - {product: Lemonade, quantity: 1, size: Small, without: [Ice]}
