# Model-labelled.
catalogue: coffee.json
facts:
  - We are open every day from 8:00 to 18:00.
  - Unopened goods can be returned within 28 days.
conversations:
  - turns:
      - Got a moka pot for my birthday and have nothing to put in it. Could I order 250g of House Espresso, ground?
    basket: {HOUSE-ESPRESSO-250-G-GROUND: 1}
  - turns:
      - add descaler. gooseneck kettle is completely furred up
    basket: {DESCALER: 1}
  - turns:
      - I went back and forth on the electric burr grinder for weeks, but honestly the kitchen's too small, so I'm going to buy the hand grinder.
    basket: {HAND-GRINDER: 1}
  - turns:
      - hi id like to order some sencha
      - 100g. my wife drinks earl grey but i cant stand the stuff
    basket: {SENCHA-100-G: 1}
  - turns:
      - A pack of 200 paper filters for my white ceramic dripper, please
    basket: {PAPER-FILTERS-200: 1}
  - turns:
      - I dropped my 1 litre french press in the sink this morning, glass everywhere. Need to buy the same one again.
    basket: {FRENCH-PRESS-1-L: 1}
  - turns:
      - A colleague brought your Kenya Peaberry into the office and I haven't stopped thinking about it
      - I'll take two bags of it, 250g
    basket: {KENYA-PEABERRY-250-G: 2}
  - turns:
      - 'Ordering for the house: Mum would like a blue stoneware mug, Dad''s having the rust one, and I''m getting a milk frother.'
    basket: {STONEWARE-MUG-BLUE: 1, STONEWARE-MUG-RUST: 1, MILK-FROTHER: 1}
  - turns:
      - exams start monday, pray for me. 1kg colombia huila whole bean pls
    basket: {COLOMBIA-HUILA-1-KG-WHOLE-BEAN: 1}
  - turns:
      - Good afternoon. It's turned so chilly here that I should like to buy some masala chai.
      - The 250 g, thank you
    basket: {MASALA-CHAI-250-G: 1}
  - turns:
      - My doctor has taken me off espresso, sadly. I'll order a kilo of the Swiss Water decaf.
    basket: {SWISS-WATER-DECAF-1-KG: 1}
  - turns:
      - I want to buy bamboo whisk, because my friend bring me ceremonial matcha from Kyoto and with fork it is not working
    basket: {BAMBOO-WHISK: 1}
  - turns:
      - The lever machine arrived Tuesday and I'm in love
      - Now I need a tamper, add one
      - 58mm
    basket: {TAMPER-58-MM: 1}
  - turns:
      - 500g sumatra mandheling pls. ethiopia guji was way too fruity for me
    basket: {SUMATRA-MANDHELING-500-G: 1}
  - turns:
      - Put a 16 oz sage travel tumbler in the cart, I keep driving to work with a stoneware mug between my knees
    basket: {TRAVEL-TUMBLER-16-OZ-SAGE: 1}
  - turns:
      - My ex kept the digital scale when we split up. So I'm buying one, add it please
    basket: {DIGITAL-SCALE: 1}
  - turns:
      - down to the last spoonful of your chamomile flowers and i cant sleep without them
      - 3 please
    basket: {CHAMOMILE-FLOWERS: 3}
  - turns:
      - Office order. Helen takes the 250g English Breakfast, Raj wants 100g of masala chai, and the cold brew jug is for me.
    basket: {ENGLISH-BREAKFAST-250-G: 1, MASALA-CHAI-100-G: 1, COLD-BREW-JUG: 1}
  - turns:
      - We're off in the campervan for three weeks, can't wait. I'll have a 6 cup moka pot and a whistling kettle
    basket: {MOKA-POT-6-CUP: 1, WHISTLING-KETTLE: 1}
  - turns:
      - hey my aunt's turning 70 and i wanna buy her the cast iron teapot
      - green, she loves her garden
    basket: {CAST-IRON-TEAPOT-GREEN: 1}
  - turns:
      - My blade grinder started smoking this morning, which I'm taking as a sign. One electric burr grinder in silver, please.
    basket: {ELECTRIC-BURR-GRINDER-SILVER: 1}
  - turns:
      - 250g ethiopia guji whole bean please, wanna see how it does in the cold brew jug my roommate left behind
    basket: {ETHIOPIA-GUJI-250-G-WHOLE-BEAN: 1}
  - turns:
      - I'm sick of cleaning sludge out of a French press
      - I'll buy the black ceramic dripper and 100 paper filters
    basket: {CERAMIC-DRIPPER-BLACK: 1, PAPER-FILTERS-100: 1}
  - turns:
      - Please add Earl Grey for my mother. She was given a cast iron teapot when she retired and has never used it.
      - the 250g
    basket: {EARL-GREY-250-G: 1}
  - turns:
      - The barista downstairs reckons I need a digital scale. Not a chance. Just the milk frother for me, add that.
    basket: {MILK-FROTHER: 1}
  - turns:
      - I gave your double wall glasses as a wedding present and have been jealous ever since, so two pairs for me please
    basket: {DOUBLE-WALL-GLASSES: 2}
  - turns:
      - saw the copper gooseneck kettle in my friends kitchen, gorgeous
      - yeah i need it, put it in my basket
    basket: {GOOSENECK-KETTLE-COPPER: 1}
  - turns:
      - For the order, my husband is getting 1 kg of Sumatra Mandheling and our daughter has asked for the 30 g ceremonial matcha
    basket: {SUMATRA-MANDHELING-1-KG: 1, CEREMONIAL-MATCHA-30-G: 1}
  - turns:
      - Builders are in for six weeks and they never stop drinking. 1kg of English Breakfast please
    basket: {ENGLISH-BREAKFAST-1-KG: 1}
  - turns:
      - new baby, no sleep. i want to order house espresso
      - 1kg ground
    basket: {HOUSE-ESPRESSO-1-KG-GROUND: 1}
  - turns:
      - I'd like 250 g of Colombia Huila, ground. My hand grinder seized up last month, hence no beans.
    basket: {COLOMBIA-HUILA-250-G-GROUND: 1}
  - turns:
      - got a lever machine for my 40th and its full of scale already, one descaler pls
    basket: {DESCALER: 1}
  - turns:
      - My wife drinks Earl Grey and has a cupboard full of it. Tastes like perfume to me. I'll have the 250 g English Breakfast.
    basket: {ENGLISH-BREAKFAST-250-G: 1}
  - turns:
      - Was this close to getting the electric burr grinder, then the car needed tires
      - just put a blade grinder in my cart
    basket: {BLADE-GRINDER: 1}
  - turns:
      - We had a 6 cup moka pot in the holiday flat in Naples and I have thought about it every morning since. Please add one to my basket.
    basket: {MOKA-POT-6-CUP: 1}
  - turns:
      - somebody at work walked off with my travel tumbler so im buying another
      - 16 oz, charcoal
    basket: {TRAVEL-TUMBLER-16-OZ-CHARCOAL: 1}
  - turns:
      - 'Christmas order, all sorted in one go: Mum is getting the milk frother and my brother is getting the cold brew jug. Ring those up please'
    basket: {MILK-FROTHER: 1, COLD-BREW-JUG: 1}
  - turns:
      - your chamomile flowers are the only thing that gets me to sleep and im down to the last spoonful. send me three
    basket: {CHAMOMILE-FLOWERS: 3}
  - turns:
      - Trying to quit my cafe habit. A 30 g ceremonial matcha and a bamboo whisk please, wish me luck
    basket: {CEREMONIAL-MATCHA-30-G: 1, BAMBOO-WHISK: 1}
  - turns:
      - Good evening, I am just moved to new apartment. I will take 1 L french press and two blue stoneware mugs
      - also one whistling kettle please
    basket: {FRENCH-PRESS-1-L: 1, STONEWARE-MUG-BLUE: 2, WHISTLING-KETTLE: 1}
  - turns:
      - |-
        Office order, please add:
        1. House Espresso 1kg whole bean x2
        2. Earl Grey 250g
        3. Descaler
    basket: {HOUSE-ESPRESSO-1-KG-WHOLE-BEAN: 2, EARL-GREY-250-G: 1, DESCALER: 1}
  - turns:
      - I'm up at 5 every morning with a 4 month old, so I'm ordering one 1kg bag of the Sumatra
    basket: {SUMATRA-MANDHELING-1-KG: 1}
  - turns:
      - 'can i get 2 blue stoneware mugs :coffee:'
      - '*cream'
    basket: {STONEWARE-MUG-CREAM: 2}
  - turns:
      - ADD A MILK FROTHER AND A COLD BREW JUG PLS THX
    basket: {MILK-FROTHER: 1, COLD-BREW-JUG: 1}
  - turns:
      - can I order some colombia huila
      - ground
      - the 250g bag
      - two of them
    basket: {COLOMBIA-HUILA-250-G-GROUND: 2}
  - turns:
      - need to order a moka pot
      - 6 cup
      - oh and a hand grinder
    basket: {MOKA-POT-6-CUP: 1, HAND-GRINDER: 1}
  - turns:
      - let me get the gooseneck kettle in black or wait the kitchen's all copper so yeah copper, the copper one
    basket: {GOOSENECK-KETTLE-COPPER: 1}
  - turns:
      - Please add a 30g ceremonial matcha and a bamboo whisk
      - Thinking about it, I can live without the whisk
    basket: {CEREMONIAL-MATCHA-30-G: 1}
  - turns:
      - I'd like the 12 oz sage travel tumbler, one each for me and my two sisters
    basket: {TRAVEL-TUMBLER-12-OZ-SAGE: 3}
  - turns:
      - I'll buy the green cast iron teapot. It's a present so please leave the receipt out of the box. Also 100g of sencha
    basket: {CAST-IRON-TEAPOT-GREEN: 1, SENCHA-100-G: 1}
  - turns:
      - |-
        I'll take:
        Kenya Peaberry 250g - qty 2
        Masala chai 100g - qty 1
        Chamomile - qty 3
    basket: {KENYA-PEABERRY-250-G: 2, MASALA-CHAI-100-G: 1, CHAMOMILE-FLOWERS: 3}
  - turns:
      - My old one from 2016 cracked after 9 years. Put a 1 litre french press in the cart
    basket: {FRENCH-PRESS-1-L: 1}
  - turns:
      - 'heyyy cld u add the *digital scale* 4 me :pray:'
    basket: {DIGITAL-SCALE: 1}
  - turns:
      - i'll take a 51mm tamper
      - 58mm* sry
    basket: {TAMPER-58-MM: 1}
  - turns:
      - ok ordering the guji
      - whole bean
      - 1kg
    basket: {ETHIOPIA-GUJI-1-KG-WHOLE-BEAN: 1}
  - turns:
      - morning
      - I'm after an electric burr grinder
      - silver
      - add it to my basket
    basket: {ELECTRIC-BURR-GRINDER-SILVER: 1}
  - turns:
      - I need English breakfast uh the 100 gram, that won't last a week will it, the 250 gram, two of those please
    basket: {ENGLISH-BREAKFAST-250-G: 2}
  - turns:
      - Can't go wrong with a white ceramic dripper, I'll have one if you don't mind
    basket: {CERAMIC-DRIPPER-WHITE: 1}
  - turns:
      - We need rust stoneware mugs, three for upstairs and two for downstairs. Can you add them?
    basket: {STONEWARE-MUG-RUST: 5}
  - turns:
      - Add 1kg of the swiss water decaf
      - This goes on expenses so I'll need an invoice
      - plus 2 descalers
    basket: {SWISS-WATER-DECAF-1-KG: 1, DESCALER: 2}
  - turns:
      - I want a red ceramic dripper, but if red's sold out a white one is fine
    basket: {CERAMIC-DRIPPER-WHITE: 1}
  - turns:
      - please add "Colombia Huila - 1 kg / Whole Bean"
    basket: {COLOMBIA-HUILA-1-KG-WHOLE-BEAN: 1}
  - turns:
      - what if I got three cold brew jugs, how much would that be?
  - turns:
      - hand grinder or blade grinder... ok I'll go with the hand grinder, add it
    basket: {HAND-GRINDER: 1}
  - turns:
      - whats the difference between the sencha and the masala chai
      - chai sounds more like me, I'll buy that
      - 250g
    basket: {MASALA-CHAI-250-G: 1}
  - turns:
      - can I get the blue and the rust stoneware mug
    basket: {STONEWARE-MUG-BLUE: 1, STONEWARE-MUG-RUST: 1}
  - turns:
      - earl grey and english breakfast, 100g size, two of each please
    basket: {EARL-GREY-100-G: 2, ENGLISH-BREAKFAST-100-G: 2}
  - turns:
      - What's your returns policy? And I'll have a 6 cup moka pot
    basket: {MOKA-POT-6-CUP: 1}
  - turns:
      - put a milk frother in my basket, and how long does delivery usually take?
    basket: {MILK-FROTHER: 1}
  - turns:
      - I'll take a descaler and a digital scale
      - plus a bamboo whisk and 30g of matcha
      - actually take out the descaler and the scale
    basket: {BAMBOO-WHISK: 1, CEREMONIAL-MATCHA-30-G: 1}
  - turns:
      - |-
        Dear team,

        My father retires on Friday after thirty years of teaching, and he has promised himself slower mornings from now on.

        Could you please put through a 1 L French Press and a 500 g bag of Sumatra Mandheling for me?

        Thank you for your help.

        Kind regards,
        Tomasz Nowak
    basket: {FRENCH-PRESS-1-L: 1, SUMATRA-MANDHELING-500-G: 1}
  - turns:
      - One 500g kenya peaberry please, or the 250g if you're out of the big one
    basket: {KENYA-PEABERRY-250-G: 1}
  - turns:
      - |-
        reordering from my receipt:
        2 × House Espresso (250 g / Ground)
        1 × Descaler
    basket: {HOUSE-ESPRESSO-250-G-GROUND: 2, DESCALER: 1}
  - turns:
      - one day I'll buy that lever machine lol. right now I only need a 58mm tamper, add that
    basket: {TAMPER-58-MM: 1}
  - turns:
      - Gooseneck kettle or the whistling kettle? I keep changing my mind
      - Right, the gooseneck in copper. I'll take it
    basket: {GOOSENECK-KETTLE-COPPER: 1}
  - turns:
      - was going to get the cold brew jug or a french press, decided on the jug, one please
    basket: {COLD-BREW-JUG: 1}
  - turns:
      - Add the Ethiopia Guji and the Colombia Huila, 250g whole bean for both
    basket: {ETHIOPIA-GUJI-250-G-WHOLE-BEAN: 1, COLOMBIA-HUILA-250-G-WHOLE-BEAN: 1}
  - turns:
      - I want two travel tumblers in sage, a 12oz and a 16oz
    basket: {TRAVEL-TUMBLER-12-OZ-SAGE: 1, TRAVEL-TUMBLER-16-OZ-SAGE: 1}
  - turns:
      - 2 chamomile flowers for me please - unrelated, but when do you open in the morning?
    basket: {CHAMOMILE-FLOWERS: 2}
  - turns:
      - Is shipping free? I'd like to order the green cast iron teapot.
    basket: {CAST-IRON-TEAPOT-GREEN: 1}
  - turns:
      - please add 100g sencha, a cream mug and a milk frother
      - can you switch the sencha to 250g and the mug to blue
    basket: {SENCHA-250-G: 1, STONEWARE-MUG-BLUE: 1, MILK-FROTHER: 1}
  - turns:
      - |-
        Hello there,

        My doctor has told me to cut down on caffeine, which has come as quite a blow, but I refuse to give up the ritual.

        I'd be glad to buy a 1 kg bag of your Swiss Water Decaf.

        Thanks ever so much,
        Ruth Abara
    basket: {SWISS-WATER-DECAF-1-KG: 1}
  - turns:
      - |-
        Order for the office please
        1. House Espresso 1kg whole bean
        2. English Breakfast 250g
        3. Descaler
    basket: {HOUSE-ESPRESSO-1-KG-WHOLE-BEAN: 1, ENGLISH-BREAKFAST-250-G: 1, DESCALER: 1}
  - turns:
      - need 250g of ground colombia huila for my french press
    basket: {COLOMBIA-HUILA-250-G-GROUND: 1}
  - turns:
      - We're ordering together. Priya is getting the 100g sencha, Tom wants a milk frother and I'm having the 250g masala chai.
    basket: {SENCHA-100-G: 1, MILK-FROTHER: 1, MASALA-CHAI-250-G: 1}
  - turns:
      - There are 14 of us at book club on the 22nd, so add 3 bags of the 250g decaf
    basket: {SWISS-WATER-DECAF-250-G: 3}
  - turns:
      - I'll take the blade grinder... actually no, the hand grinder
    basket: {HAND-GRINDER: 1}
  - turns:
      - add a blue stoneware mug, a digital scale and 100g earl grey
      - change the mug to rust and drop the scale
    basket: {STONEWARE-MUG-RUST: 1, EARL-GREY-100-G: 1}
  - turns:
      - One green cast iron teapot please, it's a gift so don't put the receipt in the box
    basket: {CAST-IRON-TEAPOT-GREEN: 1}
  - turns:
      - yo can i get a moka pot
      - the 6 cup 1
      - n a descaler pls ☕
    basket: {MOKA-POT-6-CUP: 1, DESCALER: 1}
  - turns:
      - 250g each of the sumatra, the kenya peaberry and the sencha please
    basket: {SUMATRA-MANDHELING-250-G: 1, KENYA-PEABERRY-250-G: 1, SENCHA-250-G: 1}
  - turns:
      - Put in a copper gooseneck kettle and the cold brew jug
      - Hmm, the kettle will have to wait until payday
    basket: {COLD-BREW-JUG: 1}
  - turns:
      - give me 2, no wait 3 of the chamomile flowers
    basket: {CHAMOMILE-FLOWERS: 3}
  - turns:
      - I'd like the 30g matcha, a bamboo whisk and the double wall glasses
      - Remove the whisk and the glasses please
    basket: {CEREMONIAL-MATCHA-30-G: 1}
  - turns:
      - do you take amex? also I want to order a 58mm tamper
    basket: {TAMPER-58-MM: 1}
  - turns:
      - hiya 👋
      - wanna buy a travel tumbler
      - 16oz charcoal
      - tysm
    basket: {TRAVEL-TUMBLER-16-OZ-CHARCOAL: 1}
  - turns:
      - |-
        Hi, please send me
        * Ethiopia Guji, 250g, whole bean
        * Paper filters, 200
        * Ceramic dripper, white
        Cheers, Dan
    basket: {ETHIOPIA-GUJI-250-G-WHOLE-BEAN: 1, PAPER-FILTERS-200: 1, CERAMIC-DRIPPER-WHITE: 1}
  - turns:
      - Upgrading from a blade grinder at last. I'll take the electric burr grinder in silver
    basket: {ELECTRIC-BURR-GRINDER-SILVER: 1}
  - turns:
      - A cafe near us was pouring your Sumatra and it was the best cup I've had all year
      - I'd like to buy 500g of it
    basket: {SUMATRA-MANDHELING-500-G: 1}
  - turns:
      - It's our 25th anniversary on 2 May and my limit is $50. Add 2 cream stoneware mugs please
    basket: {STONEWARE-MUG-CREAM: 2}
  - turns:
      - 1kg of house espresso ground please, wait, whole bean, my mistake
    basket: {HOUSE-ESPRESSO-1-KG-WHOLE-BEAN: 1}
  - turns:
      - I want a whistling kettle, 100g masala chai and a milk frother
      - go up to 250g on the chai and take off the frother
    basket: {WHISTLING-KETTLE: 1, MASALA-CHAI-250-G: 1}
  - turns:
      - A 1 litre french press please. It's going to my work address, not home
    basket: {FRENCH-PRESS-1-L: 1}
  - turns:
      - ok so
      - i need matcha 🍵
      - 30g is fine
      - bamboo whisk too pls
    basket: {CEREMONIAL-MATCHA-30-G: 1, BAMBOO-WHISK: 1}
  - turns:
      - Could I get the gooseneck kettle and the cast iron teapot, in black for both
    basket: {GOOSENECK-KETTLE-BLACK: 1, CAST-IRON-TEAPOT-BLACK: 1}
  - turns:
      - add the digital scale and 250g of kenya peaberry
      - my kitchen scales will do the job really, so just the coffee
    basket: {KENYA-PEABERRY-250-G: 1}
  - turns:
      - |-
        can I order
        earl grey 250g
        chamomile flowers
        english breakfast 100g
    basket: {EARL-GREY-250-G: 1, CHAMOMILE-FLOWERS: 1, ENGLISH-BREAKFAST-100-G: 1}
  - turns:
      - My gooseneck kettle is furred up with limescale, two descalers please
    basket: {DESCALER: 2}
  - turns:
      - Three of us are sharing an order. Nina's is the cold brew jug, Raj is taking a hand grinder, and the 3 cup moka pot is for me.
    basket: {COLD-BREW-JUG: 1, HAND-GRINDER: 1, MOKA-POT-3-CUP: 1}
  - turns:
      - I get through 4 cups a day and the doctor's given me 30 days off caffeine, so one 1kg bag of the decaf please
    basket: {SWISS-WATER-DECAF-1-KG: 1}
