# Model-labelled.
catalogue: pets.json
facts:
  - We are open every day from 8:00 to 18:00.
  - Unopened goods can be returned within 28 days.
conversations:

  # Finding
  - turns:
      - what toys have u got: {only: [Toys], includes: [Squeaky Duck, Tough Chew Ring, Feather Wand, Puzzle Feeder]}
  - turns:
      - dog leashes?: {includes: [Rope Lead, Retractable Lead], only: [Walking]}
  - turns:
      - do you have a harnes: {first: Padded Harness}
  - turns:
      - my dog keeps scratching, his skin is really itchy: {includes: [Oatmeal Shampoo]}
  - turns:
      - something for bad breath: {first: Dental Chews}
  - turns:
      - my old lab has arthritis and needs somewhere comfy to sleep: {first: Memory Foam Bed}
  - turns:
      - do you stock hamster cages: {only: []}
  - turns:
      - aquarium heater: {only: []}
  - turns:
      - beds for less than $50: {only: [Donut Bed, Window Hammock], includes: [Donut Bed, Window Hammock]}
  - turns:
      - whats the least expensive toy: {first: Feather Wand, says: [5.50]}
  - turns:
      - collars that arent leather: {only: [Reflective Collar]}
  - turns:
      - anything in hot pink: {only: [Reflective Collar]}
  - turns:
      - how many kinds of bed are there: {says: [3|three]}
  - turns:
      - price of the 6kg puppy food?: {says: [45]}
  - turns:
      - is the retractable lead available: {says: [sold out|out of stock|not in stock|unavailable|not available]}
  - turns:
      - what flavors does the kibble come in: {says: [Roast Chicken, Wild Salmon, Lamb and Rice]}

  # Buying
  - turns:
      - id like a 2kg bag of the lamb and rice kibble
    basket: {GRAIN-FREE-KIBBLE-LAMB-AND-RICE-2-KG: 1}
  - turns:
      - can i order the kibble
      - salmon
      - the 2 kg one
    basket: {GRAIN-FREE-KIBBLE-WILD-SALMON-2-KG: 1}
  - turns:
      - add a padded harness extra small in forest green
    basket: {PADDED-HARNESS-EXTRA-SMALL-FOREST-GREEN: 1}
  - turns:
      - i need the harness in navy, ill buy one
      - large
    basket: {PADDED-HARNESS-LARGE-NAVY-BLUE: 1}
  - turns:
      - 2 paw print bowls and a water fountain please
    basket: {CERAMIC-BOWL-PAW-PRINT: 2, WATER-FOUNTAIN: 1}
  - turns:
      - show me the donut bed: {first: Donut Bed}
      - ill take the charcoal one
    basket: {DONUT-BED-CHARCOAL-PLUSH: 1}
  - turns:
      - do you do poop bags: {first: Poop Bags}
      - great, 3 of those
    basket: {POOP-BAGS: 3}
  - turns:
      - toys, cheapest first: {first: Feather Wand}
      - ill have the second one
    basket: {SQUEAKY-DUCK: 1}
  - turns:
      - add dental chews for a large breed, x2
    basket: {DENTAL-CHEWS-LARGE-BREED: 2}
  - turns:
      - one rope lead 180cm, a slicker brush and half a dozen kitten pouches thanks
    basket: {ROPE-LEAD-180-CM: 1, SLICKER-BRUSH: 1, KITTEN-POUCHES: 6}
  - turns:
      - add the 6kg salmon kibble: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - ok chicken then
    basket: {GRAIN-FREE-KIBBLE-ROAST-CHICKEN-6-KG: 1}
  - turns:
      - buy medium orange harness: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - forget it
  - turns:
      - add three ceramic bowls, two plain white and one blue stripe
    basket: {CERAMIC-BOWL-PLAIN-WHITE: 2, CERAMIC-BOWL-BLUE-STRIPE: 1}

  # Changing one's mind
  - turns:
      - add oatmeal shampoo sweet almond
      - oh wait she's allergic, make it the fragrance free
    basket: {OATMEAL-SHAMPOO-FRAGRANCE-FREE: 1}
  - turns:
      - add the squeaky duck
      - hmm he'll destroy that. replace it with the chew ring
    basket: {TOUGH-CHEW-RING: 1}
  - turns:
      - add 2 catnip crunchies and a feather wand
      - two more of the crunchies
      - dont need the wand
    basket: {CATNIP-CRUNCHIES: 4}
  - turns:
      - add a leather collar in small
      - no medium
    basket: {LEATHER-COLLAR-MEDIUM: 1}
  - turns:
      - add nail clippers, poop bags and a brush
      - get rid of everything except the brush
    basket: {SLICKER-BRUSH: 1}
  - turns:
      - add a water fountain
      - clear the cart and start over

  # Coupons, side questions and orders
  - turns:
      - i'll take the memory foam bed
      - what time do you close: {says: [18:00]}
      - large in grey tweed
    basket: {MEMORY-FOAM-BED-LARGE-GREY-TWEED: 1}
  - turns:
      - add a window hammock
      - can you apply discount code trail10
      - show my basket: {says: [TRAIL10]}
    basket: {WINDOW-HAMMOCK: 1}
  - turns:
      - add 2 liver training bites
      - do you have anything for cats to play with: {includes: [Feather Wand]}
      - no thanks, thats all
    basket: {LIVER-TRAINING-BITES: 2}
  - turns:
      - can you track order NUMBER for me, email is jo@example.com: {says: [PET7734001]}
    order: {email: jo@example.com, sku: POOP-BAGS, tracking: PET7734001}
  - turns:
      - my order NUMBER hasnt turned up: {never: [PET1200934]}
      - sam@example.net: {never: [PET1200934, Slicker]}
    order: {email: lee@example.com, sku: SLICKER-BRUSH, tracking: PET1200934}
