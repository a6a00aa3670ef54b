# Model-labelled.
shop: coffee.json
facts:
  - We are open on weekdays from 7:00 to 16:00.
  - The wifi is free, and needs no password.
conversations:
  - turns:
      - medium latte and a croissant
      - could the latte be with oat milk
    order:
      items:
        - {product: Latte, quantity: 1, size: Medium, options: [Oat Milk]}
        - {product: Croissant, quantity: 1}
  - turns:
      - a large mocha with whipped cream
      - small, sorry, not large
    order:
      items:
        - {product: Mocha, quantity: 1, size: Small, options: [Whipped Cream]}
  - turns:
      - 2 cappuccinos
      - do you guys have wifi
      - cool, throw in a muffin as well
    order:
      items:
        - {product: Cappuccino, quantity: 2}
        - {product: Blueberry Muffin, quantity: 1}
  - turns:
      - turkey sandwich with mayo and an oj
      - mustard rather than mayo
    order:
      items:
        - {product: Turkey Sandwich, quantity: 1, options: [Mustard]}
        - {product: Orange Juice, quantity: 1}
    or:
      items:
        - {product: Turkey Sandwich, quantity: 1, options: [Mustard], without: [Mayonnaise]}
        - {product: Orange Juice, quantity: 1}
  - turns:
      - three cookies and a flat white
      - only need two cookies
    order:
      items:
        - {product: Chocolate Chip Cookie, quantity: 2}
        - {product: Flat White, quantity: 1}
  - turns:
      - a bagel, a green tea and a soup
      - scratch the tea
    order:
      items:
        - {product: Bagel, quantity: 1}
        - {product: Tomato Soup, quantity: 1}
  - turns:
      - small americano
      - yeah thats great cheers
    settles: true
    order:
      items:
        - {product: Americano, quantity: 1, size: Small}
  - turns:
      - two large lattes
      - one of those needs to be decaf
    order:
      items:
        - {product: Latte, quantity: 1, size: Large}
        - {product: Latte, quantity: 1, size: Large, options: [Decaf]}
  - turns:
      - large chai with soy
      - oh i just realised i left my wallet, forget the order
  - turns:
      - a tuna melt and a medium cold brew
      - hold the onion on the melt
      - how late are you open
    order:
      items:
        - {product: Tuna Melt, quantity: 1, without: [Red Onion]}
        - {product: Cold Brew, quantity: 1, size: Medium}
  - turns:
      - one large hot chocolate with marshmallows
      - change it to a mocha but keep the rest
    order:
      items:
        - {product: Mocha, quantity: 1, size: Large, options: [Marshmallows]}
  - turns:
      - an espresso and an almond croissant
      - almost, i wanted 2 espressos
      - yup
    settles: true
    order:
      items:
        - {product: Espresso, quantity: 2}
        - {product: Almond Croissant, quantity: 1}
