# Model-labelled.
catalogue: ../tuning/pets.json
facts:
  - We are open every day from 9:00 to 18:00.
  - Unopened goods can be returned within 28 days.
conversations:
  - turns:
      - Please add a 180 cm rope lead. It'll be clipping onto the leather collar he came with from the rescue.
    basket: {ROPE-LEAD-180-CM: 1}
  - turns:
      - she turned her nose up at the catnip crunchies so those went to next doors cat. ill try one feather wand
    basket: {FEATHER-WAND: 1}
  - turns:
      - Rufus has outgrown puppy starter food, can you believe he's one already
      - I want to order the grain-free kibble, roast chicken, 6 kg
    basket: {GRAIN-FREE-KIBBLE-ROAST-CHICKEN-6-KG: 1}
  - turns:
      - The groomer used oatmeal shampoo and a slicker brush on him and he looks fab, but she forgot his claws. Nail clippers please.
    basket: {NAIL-CLIPPERS: 1}
  - turns:
      - spent a fortune on a memory foam bed and he sleeps on the floor. anyway 2 trays of senior dog stew
      - beef and barley
    basket: {SENIOR-DOG-STEW-BEEF-AND-BARLEY: 2}
  - turns:
      - Our older cat hogs the window hammock and the little one just sits underneath and cries. I'd like to buy a second.
    basket: {WINDOW-HAMMOCK: 1}
  - turns:
      - Trainer had us use a padded harness in class and wow, no pulling. I'll get one.
      - Small, burnt orange
    basket: {PADDED-HARNESS-SMALL-BURNT-ORANGE: 1}
  - turns:
      - treat day so im ordering for both, Milo gets the squeaky duck and Luna gets catnip crunchies
    basket: {SQUEAKY-DUCK: 1, CATNIP-CRUNCHIES: 1}
  - turns:
      - Dark by four now, isn't it grim. I'll have a medium navy blue reflective collar and 3 packs of poop bags.
    basket: {REFLECTIVE-COLLAR-MEDIUM-NAVY-BLUE: 1, POOP-BAGS: 3}
  - turns:
      - hello, my cat is very spoiled boy. I buy ocean fish indoor cat biscuits and the water fountain please
    basket: {INDOOR-CAT-BISCUITS-OCEAN-FISH: 1, WATER-FOUNTAIN: 1}
  - turns:
      - |-
        Buying for the shelter:
        5x kitten pouches
        2x puppy starter food 6kg
        3x feather wand
    basket: {KITTEN-POUCHES: 5, PUPPY-STARTER-FOOD-6-KG: 2, FEATHER-WAND: 3}
  - turns:
      - |-
        copied from my notes, can you add it all
        - rope lead 120cm
        - plain white ceramic bowl (2)
        - liver training bites
    basket: {ROPE-LEAD-120-CM: 1, CERAMIC-BOWL-PLAIN-WHITE: 2, LIVER-TRAINING-BITES: 1}
  - turns:
      - We live on the 12th floor and the cat stares outside 24/7, so I'm ordering the window hammock
    basket: {WINDOW-HAMMOCK: 1}
  - turns:
      - Vet said on the 8th that he should lose 3 pounds. I'll get one beginner puzzle feeder
    basket: {PUZZLE-FEEDER-BEGINNER: 1}
  - turns:
      - 'gonna grab a small leather collar :dog: add pls'
      - '*large, oops'
    basket: {LEATHER-COLLAR-LARGE: 1}
  - turns:
      - time to reorder kibble
      - grain free, wild salmon
      - 2kg
      - add 3 bags
    basket: {GRAIN-FREE-KIBBLE-WILD-SALMON-2-KG: 3}
  - turns:
      - I want the padded harness in forest green size medium although he has filled out so large, yes large
    basket: {PADDED-HARNESS-LARGE-FOREST-GREEN: 1}
  - turns:
      - No need for anything fancy, just add two packs of poop bags
    basket: {POOP-BAGS: 2}
  - turns:
      - He gets through 2 trays of the roast chicken senior stew a week, so add enough for 3 weeks
    basket: {SENIOR-DOG-STEW-ROAST-CHICKEN: 6}
  - turns:
      - I'll order the cream donut bed
      - if we're out, the neighbour at 31 will take it in
      - a sweet almond shampoo too please
    basket: {DONUT-BED-CREAM-PLUSH: 1, OATMEAL-SHAMPOO-SWEET-ALMOND: 1}
  - turns:
      - medium harness please. burnt orange if it's available, forest green if it isn't
    basket: {PADDED-HARNESS-MEDIUM-FOREST-GREEN: 1}
  - turns:
      - Add a slicker brush, but only if it's less than $10
  - turns:
      - I'll take 1 × Grain-Free Kibble (Roast Chicken / 6 kg) — $54.00
    basket: {GRAIN-FREE-KIBBLE-ROAST-CHICKEN-6-KG: 1}
  - turns:
      - Your site lists “Reflective Collar - Small / Hot Pink”. I'd like to buy that.
    basket: {REFLECTIVE-COLLAR-SMALL-HOT-PINK: 1}
  - turns:
      - still shopping around so hold off on adding it, but how much is the cream donut bed?
  - turns:
      - nail clippers please
      - I could see myself getting the water fountain at some point too, not this time
    basket: {NAIL-CLIPPERS: 1}
  - turns:
      - my cat would like either the window hammock or the feather wand
      - let's go with the hammock, put it in the cart
    basket: {WINDOW-HAMMOCK: 1}
  - turns:
      - I have two dogs so I need the leather collar in a small and a large, add both
    basket: {LEATHER-COLLAR-SMALL: 1, LEATHER-COLLAR-LARGE: 1}
  - turns:
      - Can I order a 120cm rope lead? Also what payment methods do you accept?
    basket: {ROPE-LEAD-120-CM: 1}
  - turns:
      - 2 liver training bites, poop bags and a plain white bowl please
      - up the poop bags to 3 and change the bowl to paw print
    basket: {LIVER-TRAINING-BITES: 2, POOP-BAGS: 3, CERAMIC-BOWL-PAW-PRINT: 1}
  - turns:
      - |-
        Hi everyone,

        We are fostering a litter for the local rescue and they are eating us out of house and home.

        I'd like to place an order for five boxes of Kitten Pouches, if you would be so kind.

        Thank you!
        Yasmin Haddad
    basket: {KITTEN-POUCHES: 5}
