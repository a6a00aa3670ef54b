# Model-labelled.
shop: burgers.json
facts:
  - We are open every day from 11:00 to 21:00.
  - Orders are collected and paid for at the counter. We do not deliver.
  - We take cards and cash.
conversations:
  - turns:
      - cheeseburger, large fries and a coke
      - bacon on the burger
      - make the coke diet
    order:
      items:
        - {product: Cheeseburger, quantity: 1, options: [Bacon]}
        - {product: French Fries, quantity: 1, size: Large}
        - {product: Diet Cola, quantity: 1}
  - turns:
      - 2 hamburgers and onion rings
      - no pickles on one of the burgers
      - when do you close?
    order:
      items:
        - {product: Hamburger, quantity: 1}
        - {product: Hamburger, quantity: 1, without: [Pickles]}
        - {product: Onion Rings, quantity: 1}
  - turns:
      - Hi, could I get a veggie burger and a vanilla shake?
      - Do you take cards?
      - Lovely. Make the shake strawberry instead
    order:
      items:
        - {product: Veggie Burger, quantity: 1}
        - {product: Strawberry Shake, quantity: 1}
  - turns:
      - hot dog w mustard and a root beer
      - ketchup on the hot dog too
      - large root beer btw
    order:
      items:
        - {product: Hot Dog, quantity: 1, options: [Mustard, Ketchup]}
        - {product: Root Beer, quantity: 1, size: Large}
  - turns:
      - nuggets, medium fries, lemonade
      - curly fries instead of the fries, still medium
      - scratch the lemonade
    order:
      items:
        - {product: Chicken Nuggets, quantity: 1}
        - {product: Curly Fries, quantity: 1, size: Medium}
  - turns:
      - a double cheeseburger and a side salad
      - remove the salad
      - do you deliver
      - ok add the salad back
    order:
      items:
        - {product: Double Cheeseburger, quantity: 1}
        - {product: Side Salad, quantity: 1}
  - turns:
      - i take one chicken sandwich and one ice tea
      - sandwich without mayo please
      - and tea i want large
    order:
      items:
        - {product: Chicken Sandwich, quantity: 1, without: [Mayonnaise]}
        - {product: Iced Tea, quantity: 1, size: Large}
  - turns:
      - 3 cheeseburgers and 3 small cokes for me and the boys
      - make one of the cokes a lemonade
      - another cheeseburger too
    order:
      items:
        - {product: Cheeseburger, quantity: 4}
        - {product: Cola, quantity: 2, size: Small}
        - {product: Lemonade, quantity: 1, size: Small}
  - turns:
      - a hamburger and a chicken sandwich
      - avocado on the second one
      - no tomato on the first
    order:
      items:
        - {product: Hamburger, quantity: 1, without: [Tomato]}
        - {product: Chicken Sandwich, quantity: 1, options: [Avocado]}
  - turns:
      - cheesburger and a chocolate shake
      - i meant a double cheeseburger
      - whipped cream on the shake
    order:
      items:
        - {product: Double Cheeseburger, quantity: 1}
        - {product: Chocolate Shake, quantity: 1, options: [Whipped Cream]}
  - turns:
      - i want to order food
      - two hot dogs and a large diet coke
      - no ice in the drink
    order:
      items:
        - {product: Hot Dog, quantity: 2}
        - {product: Diet Cola, quantity: 1, size: Large, without: [Ice]}
  - turns:
      - veggie burger with mushrooms and sweet potato fries
      - and an apple pie
      - never mind the pie
      - are you open on sundays
    order:
      items:
        - {product: Veggie Burger, quantity: 1, options: [Mushrooms]}
        - {product: Sweet Potato Fries, quantity: 1}
  - turns:
      - 4 hamburgers 2 large fries
      - sorry only 3 burgers
      - cheddar on all three
    order:
      items:
        - {product: Hamburger, quantity: 3, options: [Cheddar]}
        - {product: French Fries, quantity: 2, size: Large}
  - turns:
      - chicken sandwich with ranch and a lemonade
      - swap the ranch for bbq sauce
      - can I pay with cash?
    order:
      items:
        - {product: Chicken Sandwich, quantity: 1, options: [Barbecue Sauce]}
        - {product: Lemonade, quantity: 1}
  - turns:
      - a small fries and a large fries
      - and nuggets
      - take off the small one
    order:
      items:
        - {product: French Fries, quantity: 1, size: Large}
        - {product: Chicken Nuggets, quantity: 1}
  - turns:
      - One cheeseburger with bacon and one root beer please
      - checkout
      - Oh sorry, my husband wants onion rings as well
    order:
      items:
        - {product: Cheeseburger, quantity: 1, options: [Bacon]}
        - {product: Root Beer, quantity: 1}
        - {product: Onion Rings, quantity: 1}
  - turns:
      - 2 vanilla shakes and curly fries
      - whats on the menu
      - change one shake to chocolate
    order:
      items:
        - {product: Vanilla Shake, quantity: 1}
        - {product: Chocolate Shake, quantity: 1}
        - {product: Curly Fries, quantity: 1}
  - turns:
      - hamburger with egg and jalapenos
      - medium coke
      - take the jalapenos off
      - make the drink large
    order:
      items:
        - {product: Hamburger, quantity: 1, options: [Fried Egg]}
        - {product: Cola, quantity: 1, size: Large}
  - turns:
      - a hot dog, a salad and an iced tea
      - what did i order so far
      - replace the hot dog with a veggie burger
      - gluten free bun on that
    order:
      items:
        - {product: Veggie Burger, quantity: 1, options: [Gluten Free Bun]}
        - {product: Side Salad, quantity: 1}
        - {product: Iced Tea, quantity: 1}
  - turns:
      - a cheeseburger and a veggie burger
      - no onions on either
      - and 2 apple pies
      - just 1 pie actually
    order:
      items:
        - {product: Cheeseburger, quantity: 1, without: [Onion]}
        - {product: Veggie Burger, quantity: 1, without: [Onion]}
        - {product: Apple Pie, quantity: 1}
