# Model-labelled.
shop: taqueria.json
facts:
  - We are open every day from 11:00 to 22:00.
  - Orders are ready at the front counter in 15 minutes. We do not deliver.
  - We take cash and cards.
  - There is free parking behind the building.
conversations:
  - turns:
      - 3 tacos with chicken and a large horchata
      - make it 4 tacos
      - thats it
    order:
      items:
        - {product: Taco, quantity: 4, options: [Chicken]}
        - {product: Horchata, quantity: 1, size: Large}
  - turns:
      - a steak burrito and nachos
      - do you deliver?
      - ok no onions on the burrito
    order:
      items:
        - {product: Burrito, quantity: 1, options: [Steak], without: [Onions]}
        - {product: Nachos, quantity: 1}
  - turns:
      - two chicken burritos and a lemonade
      - make one of the burritos pork
      - and the lemonade large
    order:
      items:
        - {product: Burrito, quantity: 1, options: [Chicken]}
        - {product: Burrito, quantity: 1, options: [Pork]}
        - {product: Lemonade, quantity: 1, size: Large}
  - turns:
      - Hello, I would like one quesadilla and two churros
      - sorry, I meant three churros
      - What time do you close?
    order:
      items:
        - {product: Quesadilla, quantity: 1}
        - {product: Churros, quantity: 3}
  - turns:
      - 2 pork tacos, 1 elote, 1 small horchata
      - remove the corn
      - actually put it back
    order:
      items:
        - {product: Taco, quantity: 2, options: [Pork]}
        - {product: Elote, quantity: 1}
        - {product: Horchata, quantity: 1, size: Small}
  - turns:
      - nachos with guac and a small lemonade
      - add jalapenos to the nachos
      - swap the lemonade for a horchata
    order:
      items:
        - {product: Nachos, quantity: 1, options: [Guacamole, Jalapenos]}
        - {product: Horchata, quantity: 1, size: Small}
  - turns:
      - chicken quesadilla and a steak burrito
      - sour cream on the first one
      - guac on the other
    order:
      items:
        - {product: Quesadilla, quantity: 1, options: [Chicken, Sour Cream]}
        - {product: Burrito, quantity: 1, options: [Steak, Guacamole]}
  - turns:
      - i want 2 tamales and one tortilla soup
      - can i pay with card?
      - good. one more tamale please
    order:
      items:
        - {product: Tamale, quantity: 3}
        - {product: Tortilla Soup, quantity: 1}
  - turns:
      - 4 steak tacos
      - two of them without cilantro
      - and a large lemonade
    order:
      items:
        - {product: Taco, quantity: 2, options: [Steak]}
        - {product: Taco, quantity: 2, options: [Steak], without: [Cilantro]}
        - {product: Lemonade, quantity: 1, size: Large}
  - turns:
      - a burito with chicken and cheese, and churros
      - steak instead of chicken
      - thx
    order:
      items:
        - {product: Burrito, quantity: 1, options: [Steak, Cheese]}
        - {product: Churros, quantity: 1}
  - turns:
      - "For the family: 6 pork tacos, 2 quesadillas and nachos"
      - Is there parking?
      - We only need one quesadilla actually
    order:
      items:
        - {product: Taco, quantity: 6, options: [Pork]}
        - {product: Quesadilla, quantity: 1}
        - {product: Nachos, quantity: 1}
  - turns:
      - one tostada and a large horchata
      - add an elote
      - never mind the elote
    order:
      items:
        - {product: Tostada, quantity: 1}
        - {product: Horchata, quantity: 1, size: Large}
  - turns:
      - 2 chicken tacos no onions and a soup
      - onions are fine actually
      - make the soup large
    order:
      items:
        - {product: Taco, quantity: 2, options: [Chicken]}
        - {product: Tortilla Soup, quantity: 1, size: Large}
  - turns:
      - can i order
      - a pork burrito and a small lemonade
      - make that two lemonades
    order:
      items:
        - {product: Burrito, quantity: 1, options: [Pork]}
        - {product: Lemonade, quantity: 2, size: Small}
  - turns:
      - nachos, a tamale and 2 churros
      - scratch the second one
      - cheese on the nachos
    order:
      items:
        - {product: Nachos, quantity: 1, options: [Cheese]}
        - {product: Churros, quantity: 2}
  - turns:
      - steak quesadilla + large lemonade
      - whats on the menu
      - add 2 tamales
      - take one tamale off
    order:
      items:
        - {product: Quesadilla, quantity: 1, options: [Steak]}
        - {product: Lemonade, quantity: 1, size: Large}
        - {product: Tamale, quantity: 1}
  - turns:
      - 3 tacos and a burrito
      - tacos with pork
      - burrito with chicken and no beans
    order:
      items:
        - {product: Taco, quantity: 3, options: [Pork]}
        - {product: Burrito, quantity: 1, options: [Chicken], without: [Beans]}
  - turns:
      - a chicken burrito with guacamole and a tostada
      - checkout
      - wait take the guac off
    order:
      items:
        - {product: Burrito, quantity: 1, options: [Chicken]}
        - {product: Tostada, quantity: 1}
  - turns:
      - two elotes and a quesadilla
      - cancel everything
      - just 3 steak tacos
    order:
      items:
        - {product: Taco, quantity: 3, options: [Steak]}
  - turns:
      - one large horchata and one small horchata
      - and nachos
      - remove the small one
    order:
      items:
        - {product: Horchata, quantity: 1, size: Large}
        - {product: Nachos, quantity: 1}
  - turns:
      - a steak burrito and a chicken burrito
      - add sour cream to one of them
      - the chicken one
    order:
      items:
        - {product: Burrito, quantity: 1, options: [Steak]}
        - {product: Burrito, quantity: 1, options: [Chicken, Sour Cream]}
  - turns:
      - 2 tostadas and a small lemonade
      - are you open on monday
      - change the tostadas to tacos
    order:
      items:
        - {product: Taco, quantity: 2}
        - {product: Lemonade, quantity: 1, size: Small}
  - turns:
      - yo lemme get a pork burrito n churros
      - no cilantro on the burrito
      - no onions either
    order:
      items:
        - {product: Burrito, quantity: 1, options: [Pork], without: [Cilantro, Onions]}
        - {product: Churros, quantity: 1}
  - turns:
      - a quesadilla and a large soup
      - sorry, something came up, cancel my order
      - when do you close
  - turns:
      - 2 chicken tacos and 2 steak tacos
      - make the steak ones 3
      - read my order back pls
    order:
      items:
        - {product: Taco, quantity: 2, options: [Chicken]}
        - {product: Taco, quantity: 3, options: [Steak]}
  - turns:
      - one nachos with jalapenos
      - and a horchata
      - large
      - and double the nachos, two of them
    order:
      items:
        - {product: Nachos, quantity: 2, options: [Jalapenos]}
        - {product: Horchata, quantity: 1, size: Large}
  - turns:
      - a burrito and a quesadilla
      - chicken in both
      - how long does it take?
    order:
      items:
        - {product: Burrito, quantity: 1, options: [Chicken]}
        - {product: Quesadilla, quantity: 1, options: [Chicken]}
  - turns:
      - please 3 tamales and 1 lemonade large
      - no lemonade, I want say horchata large
      - thank you
    order:
      items:
        - {product: Tamale, quantity: 3}
        - {product: Horchata, quantity: 1, size: Large}
  - turns:
      - tacos x3 with pork, churros x2
      - my wife wants an elote too
      - and she doesnt want the churros anymore, remove those
    order:
      items:
        - {product: Taco, quantity: 3, options: [Pork]}
        - {product: Elote, quantity: 1}
  - turns:
      - a steak burrito with cheese
      - same again but with chicken
      - do you take cash
    order:
      items:
        - {product: Burrito, quantity: 1, options: [Steak, Cheese]}
        - {product: Burrito, quantity: 1, options: [Chicken, Cheese]}
  - turns:
      - nachos and a chicken tostada
      - put guacamole on the nachos
      - sorry i meant on the tostada
    order:
      items:
        - {product: Nachos, quantity: 1}
        - {product: Tostada, quantity: 1, options: [Chicken, Guacamole]}
  - turns:
      - 5 churros and 2 small horchatas
      - 5 is too many, 3
      - one of the horchatas large
    order:
      items:
        - {product: Churros, quantity: 3}
        - {product: Horchata, quantity: 1, size: Small}
        - {product: Horchata, quantity: 1, size: Large}
  - turns:
      - soup, a pork taco and an elote
      - do you have tamales?
      - ill take two instead of the soup
    order:
      items:
        - {product: Tamale, quantity: 2}
        - {product: Taco, quantity: 1, options: [Pork]}
        - {product: Elote, quantity: 1}
  - turns:
      - 2 quesadillas and a large lemonade
      - checkout
      - oh and where do i pick up?
      - great, add churros as well
    order:
      items:
        - {product: Quesadilla, quantity: 2}
        - {product: Lemonade, quantity: 1, size: Large}
        - {product: Churros, quantity: 1}
