# Model-labelled.
shop: noodles.json
facts:
  - We are open from 12:00 to 22:00, and closed on Mondays.
  - There is free parking behind the building.
conversations:
  - turns:
      - chicken pad thai pls
      - can i have shrimp instead of chicken
    order:
      items:
        - {product: Pad Thai, quantity: 1, options: [Prawns]}
    or:
      items:
        - {product: Pad Thai, quantity: 1, options: [Prawns], without: [Chicken]}
  - turns:
      - large beef chow mein
      - no cilantro on that btw
    order:
      items:
        - {product: Chow Mein, quantity: 1, size: Large, options: [Beef], without: [Coriander]}
  - turns:
      - a ramen with egg and 2 spring rolls
      - is there parking
      - make the ramen large
    order:
      items:
        - {product: Ramen, quantity: 1, size: Large, options: [Egg]}
        - {product: Spring Rolls, quantity: 2}
  - turns:
      - tofu curry and a lassi
      - i dont want the lassi, give me a tea instead
    order:
      items:
        - {product: Green Curry, quantity: 1, options: [Tofu]}
        - {product: Jasmine Tea, quantity: 1}
  - turns:
      - 2 gyoza
      - sorry typo, 3
      - and a miso
    order:
      items:
        - {product: Dumplings, quantity: 3}
        - {product: Miso Soup, quantity: 1}
  - turns:
      - regular fried rice with prawns
      - same again for my mate
    order:
      items:
        - {product: Fried Rice, quantity: 2, size: Regular, options: [Prawns]}
  - turns:
      - pad thai with tofu, no peanuts
      - no its meant to be a large
    order:
      items:
        - {product: Pad Thai, quantity: 1, size: Large, options: [Tofu], without: [Peanuts]}
  - turns:
      - a chow mein and a ramen
      - add chilli to both
    order:
      items:
        - {product: Chow Mein, quantity: 1, options: [Chilli]}
        - {product: Ramen, quantity: 1, options: [Chilli]}
  - turns:
      - large ramen with beef
      - u open mondays?
      - ah ok never mind then
  - turns:
      - dumplings, a soup and a mango lassi
      - remove the last one
      - thats right
    settles: true
    order:
      items:
        - {product: Dumplings, quantity: 1}
        - {product: Miso Soup, quantity: 1}
  - turns:
      - beef fried rice
      - start again
      - one green curry with chicken
    order:
      items:
        - {product: Green Curry, quantity: 1, options: [Chicken]}
  - turns:
      - a ramen without egg
      - actually i do want the egg
    order:
      items:
        - {product: Ramen, quantity: 1, options: [Egg]}
    or:
      items:
        - {product: Ramen, quantity: 1}
