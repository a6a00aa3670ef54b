# Model-labelled.
shop: taqueria.json
facts:
  - We are open every day from 11:00 to 21:00.
  - Orders are collected and paid for at the counter. We do not deliver.
  - We take cards and cash.
conversations:
  - turns:
      - 3 chicken tacos and a horchata
      - make the tacos steak
      - what time do you close
    order:
      items:
        - {product: Taco, quantity: 3, options: [Steak]}
        - {product: Horchata, quantity: 1}
  - turns:
      - burrito with carnitas and a large lemonade
      - add guac to the burrito
      - small lemonade actually
    order:
      items:
        - {product: Burrito, quantity: 1, options: [Pork, Guacamole]}
        - {product: Lemonade, quantity: 1, size: Small}
  - turns:
      - 4 steak tacos and nachos
      - no onions on two of the tacos
      - do u take cards
    order:
      items:
        - {product: Taco, quantity: 2, options: [Steak]}
        - {product: Taco, quantity: 2, options: [Steak], without: [Onions]}
        - {product: Nachos, quantity: 1}
  - turns:
      - Hi there, we'd like a quesadilla, two tamales and a soup
      - Do you deliver?
      - No worries. Drop the soup and add churros please
    order:
      items:
        - {product: Quesadilla, quantity: 1}
        - {product: Tamale, quantity: 2}
        - {product: Churros, quantity: 1}
  - turns:
      - a chicken burrito and a steak burrito
      - no beans in the chicken one
      - jalapenos in the other
    order:
      items:
        - {product: Burrito, quantity: 1, options: [Chicken], without: [Beans]}
        - {product: Burrito, quantity: 1, options: [Steak, Jalapenos]}
  - turns:
      - 2 tostadas and a street corn
      - take off the corn
      - hmm no i do want the corn
    order:
      items:
        - {product: Tostada, quantity: 2}
        - {product: Elote, quantity: 1}
  - turns:
      - please one quesadila with chicken and one horchata
      - i want change horchata for lemonade
      - large size
    order:
      items:
        - {product: Quesadilla, quantity: 1, options: [Chicken]}
        - {product: Lemonade, quantity: 1, size: Large}
  - turns:
      - nachos with sour cream and 2 pork tacos
      - guac instead of sour cream
      - one more pork taco
    order:
      items:
        - {product: Nachos, quantity: 1, options: [Guacamole]}
        - {product: Taco, quantity: 3, options: [Pork]}
  - turns:
      - can i place an order
      - 2 tamales and a small horchata
      - sorry i meant 4 tamales
    order:
      items:
        - {product: Tamale, quantity: 4}
        - {product: Horchata, quantity: 1, size: Small}
  - turns:
      - a burrito, an elote and churros
      - are you open monday?
      - get rid of the second one
    order:
      items:
        - {product: Burrito, quantity: 1}
        - {product: Churros, quantity: 1}
  - turns:
      - 2 beef tacos
      - and a tortilla soup
      - no cilantro in it
      - and none on the tacos either
    order:
      items:
        - {product: Taco, quantity: 2, options: [Steak], without: [Cilantro]}
        - {product: Tortilla Soup, quantity: 1, without: [Cilantro]}
  - turns:
      - 3 lemonades and nachos
      - switch one lemonade to a horchata
      - jalapenos on the nachos
    order:
      items:
        - {product: Lemonade, quantity: 2}
        - {product: Horchata, quantity: 1}
        - {product: Nachos, quantity: 1, options: [Jalapenos]}
  - turns:
      - quesadilla and a large horchata
      - add churros
      - nvm no churros
      - chicken in the quesadilla pls
    order:
      items:
        - {product: Quesadilla, quantity: 1, options: [Chicken]}
        - {product: Horchata, quantity: 1, size: Large}
  - turns:
      - a steak burrito no onions and a lemonade
      - onions are fine actually
      - can i pay cash
    order:
      items:
        - {product: Burrito, quantity: 1, options: [Steak]}
        - {product: Lemonade, quantity: 1}
  - turns:
      - five chicken tacos for the family and 2 elotes
      - what else do you have?
      - make it six tacos
      - and three elotes
    order:
      items:
        - {product: Taco, quantity: 6, options: [Chicken]}
        - {product: Elote, quantity: 3}
  - turns:
      - one tostada with beans
      - and a pork burrito
      - another one of those for my brother
    order:
      items:
        - {product: Tostada, quantity: 1, options: [Beans]}
        - {product: Burrito, quantity: 2, options: [Pork]}
  - turns:
      - small soup and a small lemonade
      - make both large
      - how late are you open
    order:
      items:
        - {product: Tortilla Soup, quantity: 1, size: Large}
        - {product: Lemonade, quantity: 1, size: Large}
  - turns:
      - 2 tacos and churros
      - checkout
      - wait the tacos should be carnitas
    order:
      items:
        - {product: Taco, quantity: 2, options: [Pork]}
        - {product: Churros, quantity: 1}
  - turns:
      - nachos and a quesadilla with guac
      - sorry the guac goes on the nachos not the quesadilla
      - plus a horchata
    order:
      items:
        - {product: Nachos, quantity: 1, options: [Guacamole]}
        - {product: Quesadilla, quantity: 1}
        - {product: Horchata, quantity: 1}
  - turns:
      - two burritos and a tamale
      - one burrito with chicken and the other with steak
      - forget the tamale
    order:
      items:
        - {product: Burrito, quantity: 1, options: [Chicken]}
        - {product: Burrito, quantity: 1, options: [Steak]}
