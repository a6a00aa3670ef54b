# Model-labelled.
catalogue: pets.json
facts:
  - We are open every day from 8:00 to 18:00.
  - Unopened goods can be returned within 28 days.
conversations:
  - turns:
      - Biscuit ripped the squeaky duck to shreds in about four minutes so I'd like to buy a tough chew ring please
    basket: {TOUGH-CHEW-RING: 1}
  - turns:
      - i need a 180cm rope lead to clip onto the navy padded harness we got at easter, add one please
    basket: {ROPE-LEAD-180-CM: 1}
  - turns:
      - Please add 2 packs of poop bags. My neighbour keeps going on about your dental chews but our vet cleans his teeth anyway.
    basket: {POOP-BAGS: 2}
  - turns:
      - my cat she never sleep in window hammock, is waste of money for me
      - i want buy donut bed, cream colour
    basket: {DONUT-BED-CREAM-PLUSH: 1}
  - turns:
      - I'll take a reflective collar. His leather collar is lovely but you can't see him at all after four o'clock
      - medium, navy
    basket: {REFLECTIVE-COLLAR-MEDIUM-NAVY-BLUE: 1}
  - turns:
      - One bag of liver training bites, they're going inside her puzzle feeder, and a slicker brush thanks
    basket: {LIVER-TRAINING-BITES: 1, SLICKER-BRUSH: 1}
  - turns:
      - My sister has your water fountain and her cats won't leave it alone. I'll have one too.
    basket: {WATER-FOUNTAIN: 1}
  - turns:
      - the feather wand we bought last year finally snapped lol
      - send me 2 more
    basket: {FEATHER-WAND: 2}
  - turns:
      - Rufus needs a large leather collar and Pip needs a small leather collar. Put them in my basket, would you?
    basket: {LEATHER-COLLAR-LARGE: 1, LEATHER-COLLAR-SMALL: 1}
  - turns:
      - We pick up our new pup on Saturday and the kids are beside themselves!! Can I get the 2kg puppy starter food and a paw print ceramic bowl
    basket: {PUPPY-STARTER-FOOD-2-KG: 1, CERAMIC-BOWL-PAW-PRINT: 1}
  - turns:
      - He's outgrown the puppy starter food now he's turned one. Let's do a 6kg bag of the lamb and rice kibble.
    basket: {GRAIN-FREE-KIBBLE-LAMB-AND-RICE-6-KG: 1}
  - turns:
      - nail clippers x1 please, the groomer sold us a slicker brush and shampoo but forgot about those
    basket: {NAIL-CLIPPERS: 1}
  - turns:
      - A retractable lead burned my hand last winter, never again
      - I want to order the 120 cm rope lead
    basket: {ROPE-LEAD-120-CM: 1}
  - turns:
      - Could you add a plain white ceramic bowl? Mochi is terrified of the water fountain and just stares at it from the doorway.
    basket: {CERAMIC-BOWL-PLAIN-WHITE: 1}
  - turns:
      - wanna buy a padded harness, he slips right out of his reflective collar whenever he sees a squirrel
      - small forest green
    basket: {PADDED-HARNESS-SMALL-FOREST-GREEN: 1}
  - turns:
      - Three boxes of kitten pouches please (the older cat is on indoor cat biscuits, we have a cupboard full) and a feather wand.
    basket: {KITTEN-POUCHES: 3, FEATHER-WAND: 1}
  - turns:
      - The trainer used liver training bites in class and Nell would have done backflips for them. Four packs please!
    basket: {LIVER-TRAINING-BITES: 4}
  - turns:
      - our old boy slept on a memory foam bed at the kennels and came home walking better
      - i want to get him one, large in brown cord
    basket: {MEMORY-FOAM-BED-LARGE-BROWN-CORD: 1}
  - turns:
      - Birthday order for the pets. The dog gets a squeaky duck, the cat gets catnip crunchies.
    basket: {SQUEAKY-DUCK: 1, CATNIP-CRUNCHIES: 1}
  - turns:
      - He rolled in something dead at the beach and the whole car stinks. I need to buy the oatmeal shampoo, sweet almond
    basket: {OATMEAL-SHAMPOO-SWEET-ALMOND: 1}
  - turns:
      - Poor Monty can't manage kibble since he had his teeth out. Two trays of the senior dog stew, beef and barley, please.
    basket: {SENIOR-DOG-STEW-BEEF-AND-BARLEY: 2}
  - turns:
      - add the window hammock. bought her a donut bed and she sleeps in the box it came in
    basket: {WINDOW-HAMMOCK: 1}
  - turns:
      - Lady at the park said to try oatmeal shampoo, turns out it was just matted fur
      - so I'm buying a slicker brush
    basket: {SLICKER-BRUSH: 1}
  - turns:
      - I'd like to purchase a large reflective collar in hot pink, which should look rather smart with her rope lead.
    basket: {REFLECTIVE-COLLAR-LARGE-HOT-PINK: 1}
  - turns:
      - He inhales dinner from his ceramic bowl in ten seconds flat. I'll take a puzzle feeder
      - beginner, he's not bright
    basket: {PUZZLE-FEEDER-BEGINNER: 1}
  - turns:
      - shelter sent him home with a harness and a chew ring so all i gotta order is poop bags and the small breed dental chews
    basket: {POOP-BAGS: 1, DENTAL-CHEWS-SMALL-BREED: 1}
  - turns:
      - Catnip crunchies are the only way we get Olive into her carrier, and the vet's on Thursday. Add five.
    basket: {CATNIP-CRUNCHIES: 5}
  - turns:
      - My dog he lost his tough chew ring in the river, he is very sad
      - please i buy new one
    basket: {TOUGH-CHEW-RING: 1}
  - turns:
      - Luna eats the ocean fish indoor cat biscuits and Felix eats the roast chicken ones, so a bag for each of them please
    basket: {INDOOR-CAT-BISCUITS-OCEAN-FISH: 1, INDOOR-CAT-BISCUITS-ROAST-CHICKEN: 1}
  - turns:
      - Fostering a litter of five this month, it's chaos and I love it. Put 4 kitten pouches in the cart
    basket: {KITTEN-POUCHES: 4}
  - turns:
      - Biscuit chewed clean through his rope lead on Sunday so I've borrowed my neighbour's. Clearly he needs something else to gnaw on. One tough chew ring please
    basket: {TOUGH-CHEW-RING: 1}
  - turns:
      - need a pack of poop bags, the last lot came free with the harness and theyve finally run out
    basket: {POOP-BAGS: 1}
  - turns:
      - We already have the water fountain and she ignores it completely.
      - So I'll just buy a plain white ceramic bowl, thanks
    basket: {CERAMIC-BOWL-PLAIN-WHITE: 1}
  - turns:
      - can I get two bags of liver training bites to hide in his puzzle feeder
    basket: {LIVER-TRAINING-BITES: 2}
  - turns:
      - my sister keeps going on about the window hammock but our windows are tiny. add a donut bed for me
      - cream plush
    basket: {DONUT-BED-CREAM-PLUSH: 1}
  - turns:
      - The squeaky duck was Poppy's favourite thing in the world until it went under the lawnmower. I'd better have two this time.
    basket: {SQUEAKY-DUCK: 2}
  - turns:
      - vet says he has to go on dental chews, large breed. so ill take a pack
    basket: {DENTAL-CHEWS-LARGE-BREED: 1}
  - turns:
      - Last week I borrow slicker brush from my friend and so much fur come out!
      - I want to buy one for my cat please
    basket: {SLICKER-BRUSH: 1}
  - turns:
      - Hiya, we pick up our kitten on Saturday!! Could I order 2 boxes of kitten pouches and a feather wand
    basket: {KITTEN-POUCHES: 2, FEATHER-WAND: 1}
  - turns:
      - he rolled in something dead again lol. gimme the sweet almond oatmeal shampoo
      - and nail clippers too, might as well do the full spa day
    basket: {OATMEAL-SHAMPOO-SWEET-ALMOND: 1, NAIL-CLIPPERS: 1}
  - turns:
      - |-
        Hi, I'd like to order:
        - poop bags x3
        - slicker brush
        - large breed dental chews x2
    basket: {POOP-BAGS: 3, SLICKER-BRUSH: 1, DENTAL-CHEWS-LARGE-BREED: 2}
  - turns:
      - |-
        please add these
        Milo: feather wand
        Bella: 2 squeaky ducks
        Rex: tough chew ring
    basket: {FEATHER-WAND: 1, SQUEAKY-DUCK: 2, TOUGH-CHEW-RING: 1}
  - turns:
      - My beagle turns 13 on Friday so I'll take 2 trays of the beef and barley senior stew
    basket: {SENIOR-DOG-STEW-BEEF-AND-BARLEY: 2}
  - turns:
      - we pick up our 9 week old pup on the 21st, can you add a 2kg bag of puppy starter food
    basket: {PUPPY-STARTER-FOOD-2-KG: 1}
  - turns:
      - omg need the charcoal donut bed 😍😍 add it pleeease
    basket: {DONUT-BED-CHARCOAL-PLUSH: 1}
  - turns:
      - hey
      - i want to buy a harness
      - size small
      - in navy
    basket: {PADDED-HARNESS-SMALL-NAVY-BLUE: 1}
  - turns:
      - okay so I need the rope lead the 120 um no hang on he likes to wander make it the 180 and a pack of poop bags
    basket: {ROPE-LEAD-180-CM: 1, POOP-BAGS: 1}
  - turns:
      - I'll have the water fountain, and I wouldn't say no to a bag of catnip crunchies either
    basket: {WATER-FOUNTAIN: 1, CATNIP-CRUNCHIES: 1}
  - turns:
      - I've got three cats and I want to buy a paw print ceramic bowl for each of them
    basket: {CERAMIC-BOWL-PAW-PRINT: 3}
  - turns:
      - Add a medium leather collar please
      - I'll be putting it on my husband's card by the way
      - and the nail clippers
    basket: {LEATHER-COLLAR-MEDIUM: 1, NAIL-CLIPPERS: 1}
  - turns:
      - |-
        restock time, put these in my basket
        * kitten pouches (4)
        * catnip crunchies (2)
        * window hammock
    basket: {KITTEN-POUCHES: 4, CATNIP-CRUNCHIES: 2, WINDOW-HAMMOCK: 1}
  - turns:
      - |-
        To buy:
        1) Grain-free kibble, lamb and rice, 6kg
        2) Liver training bites, qty 3
        3) Oatmeal shampoo, fragrance free
    basket: {GRAIN-FREE-KIBBLE-LAMB-AND-RICE-6-KG: 1, LIVER-TRAINING-BITES: 3, OATMEAL-SHAMPOO-FRAGRANCE-FREE: 1}
  - turns:
      - He's 11 and weighs 34 kilos. I'll go for the large memory foam bed in grey tweed
    basket: {MEMORY-FOAM-BED-LARGE-GREY-TWEED: 1}
  - turns:
      - We walk at 6 am in the dark so please add 2 reflective collars, medium, hot pink
    basket: {REFLECTIVE-COLLAR-MEDIUM-HOT-PINK: 2}
  - turns:
      - HE DESTROYED ANOTHER ONE 😭 add 2 tough chew rings asap
    basket: {TOUGH-CHEW-RING: 2}
  - turns:
      - dental chews pls
      - for a small breed
      - i'll take 4 packs
    basket: {DENTAL-CHEWS-SMALL-BREED: 4}
  - turns:
      - put in the puzzle feeder the advanced, who am I kidding he's not that bright, the beginner one
    basket: {PUZZLE-FEEDER-BEGINNER: 1}
  - turns:
      - I'd like a slicker brush and nail clippers
      - Ah, turns out the groomer does his nails, so the clippers can go back on the shelf
    basket: {SLICKER-BRUSH: 1}
  - turns:
      - add a squeaky duck for our dog and one for each of my mum's two spaniels
    basket: {SQUEAKY-DUCK: 3}
  - turns:
      - 2 bags of ocean fish indoor cat biscuits please
      - send them to my work address rather than home
    basket: {INDOOR-CAT-BISCUITS-OCEAN-FISH: 2}
  - turns:
      - If you've got the salmon kibble in 6kg I'll take a bag, otherwise give me the 6kg lamb and rice
    basket: {GRAIN-FREE-KIBBLE-LAMB-AND-RICE-6-KG: 1}
  - turns:
      - how's it going
      - add the water fountain if it's under $40
    basket: {WATER-FOUNTAIN: 1}
  - turns:
      - Padded Harness - Small / Navy Blue, one of these please
    basket: {PADDED-HARNESS-SMALL-NAVY-BLUE: 1}
  - turns:
      - 'same as my last order please: 2 × Senior Dog Stew (Beef and Barley), 1 × Poop Bags'
    basket: {SENIOR-DOG-STEW-BEEF-AND-BARLEY: 2, POOP-BAGS: 1}
  - turns:
      - I might get the large memory foam bed in grey tweed next month, just looking for now
  - turns:
      - one slicker brush please
      - what would it come to if I got nail clippers too? don't add them yet
    basket: {SLICKER-BRUSH: 1}
  - turns:
      - can't decide between the squeaky duck and the tough chew ring
      - he destroys everything so I'll take the ring
    basket: {TOUGH-CHEW-RING: 1}
  - turns:
      - I'd like a medium harness and a medium reflective collar, both in navy
    basket: {PADDED-HARNESS-MEDIUM-NAVY-BLUE: 1, REFLECTIVE-COLLAR-MEDIUM-NAVY-BLUE: 1}
  - turns:
      - 3 catnip crunchies please. also are you open sundays?
    basket: {CATNIP-CRUNCHIES: 3}
  - turns:
      - add a feather wand, kitten pouches and a window hammock
      - drop the hammock and make the pouches 4
    basket: {FEATHER-WAND: 1, KITTEN-POUCHES: 4}
  - turns:
      - |-
        Hello,

        We brought home a cocker spaniel puppy last weekend and our vet spoke highly of your shop.

        I would like to order one 6 kg bag of Puppy Starter Food and two packs of Liver Training Bites.

        Many thanks,
        Helen Ward
    basket: {PUPPY-STARTER-FOOD-6-KG: 1, LIVER-TRAINING-BITES: 2}
  - turns:
      - is the retractable lead in stock? if so add it, if not I'll have the 180cm rope lead
    basket: {ROPE-LEAD-180-CM: 1}
  - turns:
      - I'll take a charcoal donut bed provided it's below 45 dollars
    basket: {DONUT-BED-CHARCOAL-PLUSH: 1}
  - turns:
      - order CERAMIC-BOWL-BLUE-STRIPE x2
    basket: {CERAMIC-BOWL-BLUE-STRIPE: 2}
  - turns:
      - show me the puzzle feeder
      - Puzzle Feeder (Advanced) — $25.00 < this one please
    basket: {PUZZLE-FEEDER-ADVANCED: 1}
  - turns:
      - hypothetically if I bought 4 boxes of kitten pouches what would I be paying
  - turns:
      - We're getting a cat in the spring so I'll want a window hammock eventually. For today just 2 poop bags please
    basket: {POOP-BAGS: 2}
  - turns:
      - I looked at both the leather collar and the reflective collar and I'm going with the leather. Size large, please add it
    basket: {LEATHER-COLLAR-LARGE: 1}
  - turns:
      - indoor cat biscuits, I'll take two of the ocean fish and two of the chicken
    basket: {INDOOR-CAT-BISCUITS-OCEAN-FISH: 2, INDOOR-CAT-BISCUITS-ROAST-CHICKEN: 2}
  - turns:
      - how long do I have to return something? oh and add a fragrance free oatmeal shampoo
    basket: {OATMEAL-SHAMPOO-FRAGRANCE-FREE: 1}
  - turns:
      - can I get a squeaky duck and a tough chew ring
      - and small breed dental chews
      - sorry, the chews should be large breed, and scrap the duck
    basket: {TOUGH-CHEW-RING: 1, DENTAL-CHEWS-LARGE-BREED: 1}
  - turns:
      - |-
        Dear shop team,

        Our greyhound Biscuit is twelve now and has started to find the kitchen floor rather hard going.

        Please may I order the Memory Foam Bed in large, in the brown cord?

        Thank you for taking the time.

        Sincerely,
        Alan Whitford
    basket: {MEMORY-FOAM-BED-LARGE-BROWN-CORD: 1}
  - turns:
      - |-
        Hi, I'd like to order:
        - 2 poop bags
        - 1 slicker brush
        - 3 catnip crunchies
    basket: {POOP-BAGS: 2, SLICKER-BRUSH: 1, CATNIP-CRUNCHIES: 3}
  - turns:
      - Our beagle shredded his squeaky duck in an afternoon so I'll take a tough chew ring this time
    basket: {TOUGH-CHEW-RING: 1}
  - turns:
      - My neighbour's cat has your window hammock and basically lives in it. I'd like to get one for ours please
    basket: {WINDOW-HAMMOCK: 1}
  - turns:
      - puppy is 11 weeks and about 4kg now, can I get 2 bags of the puppy starter food in the 6kg size
    basket: {PUPPY-STARTER-FOOD-6-KG: 2}
  - turns:
      - add a small navy reflective collar, sorry no, medium
    basket: {REFLECTIVE-COLLAR-MEDIUM-NAVY-BLUE: 1}
  - turns:
      - I need nail clippers, a feather wand and kitten pouches
      - take the clippers out and make the pouches 4
    basket: {FEATHER-WAND: 1, KITTEN-POUCHES: 4}
  - turns:
      - I'll have the water fountain please. Are you open on Sundays?
    basket: {WATER-FOUNTAIN: 1}
  - turns:
      - heyy
      - need dental chews pls 🐶
      - large breed
      - x2
    basket: {DENTAL-CHEWS-LARGE-BREED: 2}
  - turns:
      - Can I get a padded harness and a reflective collar, both small and both navy blue
    basket: {PADDED-HARNESS-SMALL-NAVY-BLUE: 1, REFLECTIVE-COLLAR-SMALL-NAVY-BLUE: 1}
  - turns:
      - a puzzle feeder (beginner) and liver training bites please
      - oh, my wife says we've still got loads of the liver bites, so no need for those
    basket: {PUZZLE-FEEDER-BEGINNER: 1}
  - turns:
      - |-
        please add these
        kibble lamb and rice 6kg x1
        senior dog stew beef and barley x4
        oatmeal shampoo fragrance free x1
    basket: {GRAIN-FREE-KIBBLE-LAMB-AND-RICE-6-KG: 1, SENIOR-DOG-STEW-BEEF-AND-BARLEY: 4, OATMEAL-SHAMPOO-FRAGRANCE-FREE: 1}
  - turns:
      - I want a 180cm rope lead to go with the padded harness I bought last month
    basket: {ROPE-LEAD-180-CM: 1}
  - turns:
      - We tried the indoor cat biscuits at my mum's over Christmas and the hairballs stopped completely.
      - So I'd like two bags of those, ocean fish
    basket: {INDOOR-CAT-BISCUITS-OCEAN-FISH: 2}
  - turns:
      - Bruno turns 12 on the 3rd and I've got $120 to spend on him. One large memory foam bed in grey tweed please
    basket: {MEMORY-FOAM-BED-LARGE-GREY-TWEED: 1}
  - turns:
      - |-
        this month's order:
        1) kitten pouches x 3
        2) feather wand
        3) ceramic bowl, paw print
    basket: {KITTEN-POUCHES: 3, FEATHER-WAND: 1, CERAMIC-BOWL-PAW-PRINT: 1}
  - turns:
      - She's outgrown the puppy starter food, so could you add a 2kg bag of the wild salmon kibble
    basket: {GRAIN-FREE-KIBBLE-WILD-SALMON-2-KG: 1}
  - turns:
      - The groomer used your sweet almond oatmeal shampoo on Teddy and he smelled lovely for a week. I want a bottle for home.
    basket: {OATMEAL-SHAMPOO-SWEET-ALMOND: 1}
  - turns:
      - We start a 6 week obedience course on the 15th so I need 4 packs of liver training bites
    basket: {LIVER-TRAINING-BITES: 4}
  - turns:
      - One donut bed in cream please. Hmm no, it'll show the mud, charcoal
    basket: {DONUT-BED-CHARCOAL-PLUSH: 1}
  - turns:
      - get me a squeaky duck, poop bags and a 120cm rope lead
      - the lead should be the 180 and I don't want the duck anymore
    basket: {POOP-BAGS: 1, ROPE-LEAD-180-CM: 1}
  - turns:
      - Could you add a large leather collar? I'll put it on PayPal if you take that
    basket: {LEATHER-COLLAR-LARGE: 1}
  - turns:
      - hi hi
      - lemme get a harness 4 my pug
      - sz small, forest green
      - 🙏🙏
    basket: {PADDED-HARNESS-SMALL-FOREST-GREEN: 1}
  - turns:
      - I'd like the senior dog stew and the indoor cat biscuits, roast chicken flavour for both
    basket: {SENIOR-DOG-STEW-ROAST-CHICKEN: 1, INDOOR-CAT-BISCUITS-ROAST-CHICKEN: 1}
  - turns:
      - Add nail clippers and a slicker brush
      - You know what, I'll let the vet do her nails. The clippers can go.
    basket: {SLICKER-BRUSH: 1}
  - turns:
      - how long does delivery to Leeds usually take? I'm ordering 2 tough chew rings
    basket: {TOUGH-CHEW-RING: 2}
  - turns:
      - catnip crunchies plz 🐱
      - 5 bags tbh
      - '& a window hammock'
    basket: {CATNIP-CRUNCHIES: 5, WINDOW-HAMMOCK: 1}
  - turns:
      - we have two dogs and I want to buy each of them a squeaky duck
    basket: {SQUEAKY-DUCK: 2}
  - turns:
      - I'll take the water fountain and 2 kitten pouches
      - the fountain's a bit much for me right now, maybe another time
    basket: {KITTEN-POUCHES: 2}
