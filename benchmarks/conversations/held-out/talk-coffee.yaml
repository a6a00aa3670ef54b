# Model-labelled.
catalogue: ../tuning/coffee.json
facts:
  - We are open every day from 9:00 to 18:00.
  - Unopened goods can be returned within 28 days.
conversations:
  - turns:
      - need the 200 pack of paper filters for my ceramic dripper
    basket: {PAPER-FILTERS-200: 1}
  - turns:
      - Doctor's taken me off caffeine, so goodbye House Espresso, it's been a good ten years. A 250 g bag of the Swiss Water decaf please.
    basket: {SWISS-WATER-DECAF-250-G: 1}
  - turns:
      - My roommate owns a gooseneck kettle and a french press and lets me use both
      - so all I need to buy is the digital scale
    basket: {DIGITAL-SCALE: 1}
  - turns:
      - I'll take 100 g of sencha, it's for a friend who was given a cast iron teapot and has nothing to put in it
    basket: {SENCHA-100-G: 1}
  - turns:
      - Knocked the double wall glasses off the draining board, both of them, in one go. Can I order a replacement pair
    basket: {DOUBLE-WALL-GLASSES: 1}
  - turns:
      - the cafe by my office served kenya peaberry last week and i cant stop thinking about it
      - add a 250g bag
    basket: {KENYA-PEABERRY-250-G: 1}
  - turns:
      - My colleague makes masala chai for all the team and now I am addicted. I want to buy it also for home.
      - 250 g
    basket: {MASALA-CHAI-250-G: 1}
  - turns:
      - Buddy of mine took your hand grinder up the Appalachian Trail and it never quit on him. Sold, I'll take one.
    basket: {HAND-GRINDER: 1}
  - turns:
      - payday!! 1 kg of sumatra mandheling and a rust stoneware mug please
    basket: {SUMATRA-MANDHELING-1-KG: 1, STONEWARE-MUG-RUST: 1}
  - turns:
      - I've been put in charge of the staff kitchen, heaven help us. Add 1 kg of English Breakfast, two descalers and a milk frother.
    basket: {ENGLISH-BREAKFAST-1-KG: 1, DESCALER: 2, MILK-FROTHER: 1}
  - turns:
      - |-
        here's what everyone wants, please add
        Fatima: sencha 250g
        Luke: sumatra 500g x2
        Me: milk frother
    basket: {SENCHA-250-G: 1, SUMATRA-MANDHELING-500-G: 2, MILK-FROTHER: 1}
  - turns:
      - Hosting 15 for book club on the 22nd, so I'll buy 2 of the 9 cup moka pots
    basket: {MOKA-POT-9-CUP: 2}
  - turns:
      - outta coffee 💀 pls add 250g house espresso GROUND, tysm
    basket: {HOUSE-ESPRESSO-250-G-GROUND: 1}
  - turns:
      - 'i reeeally want the whistling kettle, chuck it in my cart :tea:'
    basket: {WHISTLING-KETTLE: 1}
  - turns:
      - could you add a travel tumbler
      - the 16oz
      - charcoal
    basket: {TRAVEL-TUMBLER-16-OZ-CHARCOAL: 1}
  - turns:
      - two things to order
      - paper filters, the 200 pack
      - and
      - a black ceramic dripper
    basket: {PAPER-FILTERS-200: 1, CERAMIC-DRIPPER-BLACK: 1}
  - turns:
      - um add the blade grinder, no sorry, that's the wrong one, the hand grinder is what I meant
    basket: {HAND-GRINDER: 1}
  - turns:
      - I'd be lying if I said I didn't want the cold brew jug. Add it please
    basket: {COLD-BREW-JUG: 1}
  - turns:
      - A 100g Earl Grey for me please
      - my mum and my aunt want one each as well
    basket: {EARL-GREY-100-G: 3}
  - turns:
      - I'd like 250g of masala chai, shipped to my son at uni, I'm the one paying though
    basket: {MASALA-CHAI-250-G: 1}
  - turns:
      - rooibos please if you've got any. no rooibos, then I'll have the chamomile
    basket: {CHAMOMILE-FLOWERS: 1}
  - turns:
      - need one of MOKA-POT-9-CUP please
    basket: {MOKA-POT-9-CUP: 1}
  - turns:
      - I'm saving up for the silver electric burr grinder, won't be ordering until January
  - turns:
      - Earl grey or english breakfast, tough one. Make it the english breakfast, a 250g bag
    basket: {ENGLISH-BREAKFAST-250-G: 1}
  - turns:
      - I'm deciding between the sumatra and the kenya peaberry
      - which is darker?
      - ok add the sumatra, 250g
    basket: {SUMATRA-MANDHELING-250-G: 1}
  - turns:
      - I'll buy a ceramic dripper and a gooseneck kettle, black on both
    basket: {CERAMIC-DRIPPER-BLACK: 1, GOOSENECK-KETTLE-BLACK: 1}
  - turns:
      - what colours does the stoneware mug come in
      - two each of the cream and the blue please
    basket: {STONEWARE-MUG-CREAM: 2, STONEWARE-MUG-BLUE: 2}
  - turns:
      - do you do gift cards? and I want a kilo of house espresso, whole bean
    basket: {HOUSE-ESPRESSO-1-KG-WHOLE-BEAN: 1}
  - turns:
      - Add the double wall glasses. By the way, what are your opening hours?
    basket: {DOUBLE-WALL-GLASSES: 1}
  - turns:
      - a hand grinder, a 350ml french press and a descaler please
      - no descaler actually, and I want the 1L press instead
    basket: {HAND-GRINDER: 1, FRENCH-PRESS-1-L: 1}
  - turns:
      - |-
        To whom it may concern,

        I recently came back from a month in Kyoto and have been missing my afternoon routine there ever since.

        Kindly add one 100 g tin of Ceremonial Matcha and one Bamboo Whisk to my basket.

        Thank you in advance,
        Dr. Elena Rossi
    basket: {CEREMONIAL-MATCHA-100-G: 1, BAMBOO-WHISK: 1}
