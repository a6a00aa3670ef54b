# Model-labelled.
shop: demo
facts:
  - We are open every day from 11:00 to 21:00.
  - Orders are collected and paid for at the counter. We do not deliver.
conversations:
  - turns:
      - I had the pistachio last time and it wasn't for me. Two scoops of salted caramel please
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - one scoop of strawberry in a cup, my waffle cone fell apart all over the car yesterday
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - My husband swears by your mint chip but he's home with the flu, so just a scoop of chocolate in a sugar cone for me
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Sugar Cone}
  - turns:
      - we've got a chocolate cake waiting at home
      - 3 scoops of vanilla to go with it please
    order:
      lines:
        - {flavour: Vanilla, scoops: 3, container: Cup}
  - turns:
      - Can I get 2 scoops mango sorbet. Was tempted by the hot fudge but I'm being good
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - A scoop of vanilla for my little boy please. Last time he had sprinkles and I was hoovering them up for a week.
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - i work on strawberry farm all summer, i cannot look at them anymore haha. give me two scoop pistachio in waffle cone
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Waffle Cone}
  - turns:
      - two scoops of mint chip please
      - funny, as a kid I only ever ate vanilla
      - that's everything
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - One scoop of chocolate for me, my friend already got her mango sorbet at the counter, and put whipped cream on mine
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - Our dog's called Pistachio, believe it or not. Anyway I'll have a single scoop of salted caramel in a sugar cone
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Sugar Cone}
  - turns:
      - My gran always bought me strawberry when we came here. I'll have two scoops of that, for old times' sake.
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - Tom's having one scoop of chocolate, Priya is having two scoops of mango sorbet, and mine's a scoop of vanilla in a waffle cone
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Waffle Cone}
  - turns:
      - been dreaming about your salted caramel all week
      - gimme 3 scoops
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 3, container: Cup}
  - turns:
      - a seagull just stole my scoop of mint chip in a sugar cone!! same again please
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Sugar Cone}
  - turns:
      - My daughter loves pistachio so she'll take one scoop of it with sprinkles
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - Just passed my driving test!!! Two scoops of chocolate in a waffle cone with hot fudge please
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Waffle Cone, toppings: [Hot Fudge]}
  - turns:
      - its boiling out there, one scoop mango sorbet
      - oh and a scoop of vanilla for my mate whos parking the car
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - Hello dear, we've walked all the way from the station. Might I have one scoop of strawberry with whipped cream?
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - Mint chip tastes like toothpaste to me, sorry. I'll do two scoops of strawberry in a sugar cone
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Sugar Cone}
  - turns:
      - 1 scoop pistachio pls. theres a whole tub of vanilla in my freezer so i want something different
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Cup}
  - turns:
      - The lady in front of me had hot fudge and now it's all down her blouse! One scoop of mango sorbet, please.
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - I chipped a tooth on toasted almonds at Christmas
      - anyway two scoops of chocolate please
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - was gonna get salted caramel, changed my mind in the queue, 2 scoops mint chip in a waffle cone
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Waffle Cone}
  - turns:
      - Three scoops of salted caramel please. The review I read raved about the mango sorbet, but fruit isn't dessert.
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 3, container: Cup}
  - turns:
      - I'd like a scoop of vanilla in a sugar cone
      - my sister had the strawberry here on her first date and now she's married lol
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Sugar Cone}
  - turns:
      - In my country we eat pistachio every day, it is boring for me. Please one scoop chocolate with sprinkles
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - a scoop of strawberry for Mia, she's the one with chocolate all over her face from lunch, and two scoops of vanilla for me
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
        - {flavour: Vanilla, scoops: 2, container: Cup}
  - turns:
      - My ex always ordered vanilla in a waffle cone. Says it all really. Give me two scoops of pistachio with hot fudge.
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - The mango sorbet was the only thing I could eat after my tonsils came out. Two scoops please!
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - Grandpa would like two scoops of vanilla and Grandma always has one scoop of pistachio so she'll have that
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
        - {flavour: Pistachio, scoops: 1, container: Cup}
  - turns:
      - my coworker wont shut up about your mint chip
      - fine ill try it, one scoop in a waffle cone
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Waffle Cone}
  - turns:
      - I gave up chocolate for Lent and today it's finally over, so three scoops of it with whipped cream
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - the boys are each having a scoop of strawberry in a sugar cone, theres two of them
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone}
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone}
  - turns:
      - Rough day. Boss yelled, bus was late. 3 scoops of chocolate.
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup}
  - turns:
      - It's our anniversary! One scoop salted caramel in a waffle cone and one scoop of mint chip in a cup please
      - eleven years, can you believe it
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Waffle Cone}
        - {flavour: Mint Chip, scoops: 1, container: Cup}
  - turns:
      - hiya just finished a 10k and i reckon ive earned two scoops of vanilla with sprinkles, can i get that please
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Sprinkles]}
  - turns:
      - Chocolate gives me migraines these days, more's the pity. One scoop of vanilla in a waffle cone, please.
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Waffle Cone}
  - turns:
      - 2 scoops of pistachio. the place down the road sold me a salted caramel yesterday that was basically just salt
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Cup}
  - turns:
      - I've just had a latte piled with whipped cream so I'm nearly full
      - only one scoop of strawberry please
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - my kids are at their dads eating mint chip without me so im getting 3 scoops of chocolate with hot fudge
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - Could I have a scoop of mango sorbet? We spent all morning painting the nursery pistachio and I need a break
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - Your colleague recommended me the strawberry, but I am loyal man. Two scoops salted caramel in sugar cone.
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Sugar Cone}
  - turns:
      - two scoops of chocolate in a cup
      - I used to get a sugar cone every time until I got braces
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - 'We had vanilla with the crumble at lunch, so now I fancy a change: a scoop of mint chip with sprinkles please'
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - One scoop of vanilla for Leo, he threw his mango sorbet on the floor last week and isn't trusted with it, and one scoop pistachio for me
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Pistachio, scoops: 1, container: Cup}
  - turns:
      - my roomate puts sprinkles on literally everything its gross
      - lemme get 2 scoops strawberry in a waffle cone
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Waffle Cone}
  - turns:
      - I fell for pistachio on honeymoon in Sicily and never got over it. Make it two scoops, in a sugar cone.
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Sugar Cone}
  - turns:
      - ok so Ava gets a scoop of strawberry with sprinkles, Ben gets two scoops of mint chip and im having one scoop of salted caramel
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Sprinkles]}
        - {flavour: Mint Chip, scoops: 2, container: Cup}
        - {flavour: Salted Caramel, scoops: 1, container: Cup}
  - turns:
      - You'd run out of mango sorbet when I came on Sunday and I nearly cried
      - Three scoops of it please
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 3, container: Cup}
  - turns:
      - People call vanilla boring but they're wrong. I'll take 2 scoops with toasted almonds
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Toasted Almonds]}
  - turns:
      - My wife is waiting in the car, she wants one scoop of chocolate in a waffle cone
      - and the same for me
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Waffle Cone}
        - {flavour: Chocolate, scoops: 1, container: Waffle Cone}
  - turns:
      - last day of school woooo one scoop mint chip in a sugar cone pls
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Sugar Cone}
  - turns:
      - We're visiting from Ohio and your town is adorable. Can I get two scoops of salted caramel with whipped cream?
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - Got twenty minutes to kill before the dentist, don't tell him. A scoop of strawberry please
      - that'll do
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - Had the pistachio last time and it wasn't for me. Two scoops of strawberry in a cup please
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - one scoop of mango sorbet please, my husband always gets chocolate but he's away this week
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - my waffle cone fell apart all down my shirt on saturday lol
      - 2 scoops mint chip in a cup
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - I'll take a scoop of vanilla in a sugar cone. We've got sprinkles at home, she can do her own.
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Sugar Cone}
  - turns:
      - The guy outside told me to try salted caramel but I know what I like. Three scoops of chocolate.
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup}
  - turns:
      - two scoop pistachio please
      - when I was child my grandmother make strawberry ice cream every summer, so nice memory
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Cup}
  - turns:
      - Can I get one scoop of salted caramel, I nearly went for mint chip but I've only just brushed my teeth, in a waffle cone please
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Waffle Cone}
  - turns:
      - weve been picking strawberries all morning and im boiling. 2 scoops of vanilla with hot fudge
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - My coworker will not stop talking about your salted caramel. Fine. Give me two scoops of it.
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - Ella's having one scoop of strawberry in a sugar cone and her dad is having two scoops of chocolate in a waffle cone
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone}
        - {flavour: Chocolate, scoops: 2, container: Waffle Cone}
  - turns:
      - a seagull just took my mint chip right out of my hand
      - can i have another, one scoop in a cup
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup}
  - turns:
      - We had pistachio on our first date, thirty years ago today. I'll have two scoops of that in a waffle cone, please.
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Waffle Cone}
  - turns:
      - grandma likes vanilla so one scoop for her, and i love mango sorbet so two scoops for me
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - been dreaming about your chocolate since my diet started and today its over. 3 scoops please with whiped cream
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - Last day of term! One scoop of chocolate with sprinkles and two scoops of mint chip please
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Sprinkles]}
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - phew its hot out there. 2 scoops mango sorbet in a cup
      - and 1 scoop strawberry in a waffle cone for my mate, hes parking
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
        - {flavour: Strawberry, scoops: 1, container: Waffle Cone}
  - turns:
      - 'Afternoon! We''ve walked six miles, so we''ve earned it: two scoops of pistachio in a sugar cone, and two scoops of vanilla in a cup.'
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Sugar Cone}
        - {flavour: Vanilla, scoops: 2, container: Cup}
  - turns:
      - hey can we do a scoop of salted caramel in a cup, a scoop of vanilla in a cup and a scoop of strawberry in a cup, road trip fuel
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - |-
        order for us:
        Sam: 2 scoops chocolate, waffle cone
        Lia: 1 scoop strawberry, cup
        Tom: 1 scoop pistachio, sugar cone
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Waffle Cone}
        - {flavour: Strawberry, scoops: 1, container: Cup}
        - {flavour: Pistachio, scoops: 1, container: Sugar Cone}
  - turns:
      - |-
        can we get
        1. vanilla, two scoops, with sprinkles
        2. mango sorbet, one scoop
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Sprinkles]}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - my son is 3 so just one scoop of vanilla in a cup please
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - I'll be there at 2, can I have 3 scoops of mint chip in a waffle cone
    order:
      lines:
        - {flavour: Mint Chip, scoops: 3, container: Waffle Cone}
  - turns:
      - 2 scoops salted caramel w/ hot fudge pleeeease 🍦🤤
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - ONE SCOOP PISTACHIO IN A SUGAR CONE
      - '*waffle cone'
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Waffle Cone}
  - turns:
      - can i get strawberry
      - 2 scoops
      - sugar cone
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Sugar Cone}
  - turns:
      - hiya
      - one scoop of chocolate
      - with whipped cream
      - and sprinkles
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Whipped Cream, Sprinkles]}
  - turns:
      - um I'll have two scoops of vanilla no wait I had that yesterday two scoops of pistachio in a cup
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Cup}
  - turns:
      - one scoop of mango sorbet, oh go on it's Friday, make it two, in a waffle cone
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Waffle Cone}
  - turns:
      - Two scoops of chocolate please, and I wouldn't mind some hot fudge on top
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - a scoop of mint chip with whipped cream
      - on second thought I could do without the cream
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup}
  - turns:
      - one scoop of strawberry in a sugar cone for me and the same for Ben
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone}
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone}
  - turns:
      - My three kids will each have a single scoop of vanilla in a cup
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - 2 scoops of salted caramel in a waffle cone
      - I've only got a 50 on me, hope you have change
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Waffle Cone}
  - turns:
      - One scoop of chocolate in a cup. It's a surprise for my wife, she'll collect it. And a cup with two scoops of mango sorbet for me
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - |-
        We'd like:
        - 1 scoop mint chip in a sugar cone
        - 2 scoops vanilla in a cup with hot fudge
        - 1 scoop mango sorbet in a cup
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Sugar Cone}
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Hot Fudge]}
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - |-
        ice cream run!
        Nadia: salted caramel, 2 scoops
        Owen: strawberry, 1 scoop, sprinkles
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - It's 35 degrees out here, give me 2 scoops of mango sorbet
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - She came 1st out of 20 in her race so she gets three scoops of chocolate in a waffle cone please
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Waffle Cone}
  - turns:
      - 'can i get 1 scoop choc in a waffle cone :icecream: tyyy'
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Waffle Cone}
  - turns:
      - 2 scoops of vanilla pls 🙏
      - '*strawberry lol'
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - I'd like an ice cream
      - pistachio
      - two scoops
      - waffle cone pls
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Waffle Cone}
  - turns:
      - 3 scoops please
      - of salted caramel
      - hot fudge on it
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 3, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - let's see, a scoop of strawberry in a cup, or, hmm, no, in a sugar cone, yeah, with sprinkles
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone, toppings: [Sprinkles]}
  - turns:
      - I want three scoops of mint chip okay that's too many two scoops of mint chip
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
  - turns:
      - I can't say no to pistachio. One scoop in a cup please
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Cup}
  - turns:
      - one scoop vanilla and one scoop chocolate, separate cups
      - my friend has changed her mind about the vanilla, she's going to pass
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
  - turns:
      - Two scoops of chocolate in a sugar cone each for me and my brother
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Sugar Cone}
        - {flavour: Chocolate, scoops: 2, container: Sugar Cone}
  - turns:
      - a scoop of mango sorbet in a waffle cone
      - Jess will have what I'm having
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Waffle Cone}
        - {flavour: Mango Sorbet, scoops: 1, container: Waffle Cone}
  - turns:
      - I'll have a scoop of vanilla with whipped cream
      - my dad's paying, he's just parking the car
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - 2 scoops mint chip in a cup
      - we're splitting the bill across two cards btw
      - and 1 scoop strawberry in a waffle cone
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Cup}
        - {flavour: Strawberry, scoops: 1, container: Waffle Cone}
  - turns:
      - if you have cookie dough I'll take two scoops in a cup, otherwise two scoops of chocolate
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - One scoop of pistachio in a sugar cone if you've got it, vanilla if not
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Sugar Cone}
  - turns:
      - 'I''ll have this one: "Salted Caramel - 2 scoops / Waffle Cone"'
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Waffle Cone}
  - turns:
      - not ordering yet, just wondering what three scoops of mint chip would cost
  - turns:
      - a scoop of strawberry please
      - I might come back for a chocolate one later, but not now
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - mango sorbet or strawberry... mango sorbet. two scoops please
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - I can't pick between pistachio and mint chip
      - ok mint chip wins, one scoop in a waffle cone
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Waffle Cone}
  - turns:
      - one scoop of vanilla for me and one scoop of chocolate for my son, both in sugar cones
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Sugar Cone}
        - {flavour: Chocolate, scoops: 1, container: Sugar Cone}
  - turns:
      - a strawberry for Ana and a pistachio for me, two scoops each
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
        - {flavour: Pistachio, scoops: 2, container: Cup}
  - turns:
      - 2 scoops of vanilla with hot fudge please. what time do you close?
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - 'three cups: one scoop of vanilla, one scoop of chocolate, one scoop of strawberry'
      - cancel the vanilla and make the chocolate two scoops
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
        - {flavour: Strawberry, scoops: 1, container: Cup}
  - turns:
      - |-
        Hello,

        My mother and I will be passing by after her appointment, and I promised her a treat.

        Could we please have one scoop of pistachio in a cup for her, and two scoops of salted caramel in a waffle cone for me?

        Thank you so much,
        Claire Dubois
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Cup}
        - {flavour: Salted Caramel, scoops: 2, container: Waffle Cone}
  - turns:
      - |-
        Dear Scoopsie,

        I have just handed in my thesis and I intend to celebrate properly. I would like to order three scoops of chocolate in a cup with whipped cream.

        Thanks a lot.

        Best wishes,
        Omar
    order:
      lines:
        - {flavour: Chocolate, scoops: 3, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - got any rum raisin? if yes one scoop of that, if no one scoop of salted caramel
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Cup}
  - turns:
      - Two scoops of mint chip please, in a waffle cone if you do those, otherwise a cup
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Waffle Cone}
  - turns:
      - 'again please: 1 × Strawberry (2 scoops, Sugar Cone, Sprinkles)'
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Sugar Cone, toppings: [Sprinkles]}
  - turns:
      - I'm thinking of bringing the kids on Saturday, we'd probably get vanilla. No order today though
  - turns:
      - 2 scoops chocolate in a cup
      - if I added hot fudge would that cost extra? don't add it, just curious
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - I was torn between vanilla and salted caramel but give me the salted caramel, 2 scoops
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - is a sugar cone or a waffle cone better?
      - waffle then. one scoop of pistachio in it please
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Waffle Cone}
  - turns:
      - Two cups please, one scoop of chocolate in one and one scoop of mint chip in the other, sprinkles on both
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup, toppings: [Sprinkles]}
        - {flavour: Mint Chip, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - 'for the three of us: a vanilla, a mango sorbet and a strawberry, all single scoops in waffle cones'
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Waffle Cone}
        - {flavour: Mango Sorbet, scoops: 1, container: Waffle Cone}
        - {flavour: Strawberry, scoops: 1, container: Waffle Cone}
  - turns:
      - do you deliver? anyway I'd like one scoop of mango sorbet in a cup
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Cup}
  - turns:
      - 2 scoops of pistachio for me
      - 1 scoop of mint chip for Joe
      - and 1 scoop of vanilla for Sam
      - put the pistachio in a sugar cone and remove the mint chip
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Sugar Cone}
        - {flavour: Vanilla, scoops: 1, container: Cup}
  - turns:
      - |-
        Good afternoon,

        My daughter lost her first tooth this morning and was extremely brave about it.

        May I please order one scoop of strawberry in a sugar cone with sprinkles?

        We are both very grateful.

        Warm regards,
        Isabel Moreno
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Sugar Cone, toppings: [Sprinkles]}
  - turns:
      - |-
        Hi there,

        A neighbour has been telling me about your shop all summer, so I thought it was time I tried it. Please put me down for two scoops of vanilla in a waffle cone.

        Thanks kindly,
        Ted Brennan
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Waffle Cone}
  - turns:
      - |-
        Can we get
        - 2 scoops pistachio, waffle cone
        - 1 scoop strawberry, cup
        - 1 scoop chocolate, sugar cone
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Waffle Cone}
        - {flavour: Strawberry, scoops: 1, container: Cup}
        - {flavour: Chocolate, scoops: 1, container: Sugar Cone}
  - turns:
      - I had the mint chip last time, today I'd like two scoops of salted caramel
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - Ben is having one scoop of chocolate, Aisha is having two scoops of mango sorbet and mine is one scoop of vanilla in a waffle cone
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
        - {flavour: Vanilla, scoops: 1, container: Waffle Cone}
  - turns:
      - one scoop of strawberry with sprinkles for my 5 year old please
    order:
      lines:
        - {flavour: Strawberry, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - two scoops of vanilla in a sugar cone, no hang on, a waffle cone
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Waffle Cone}
  - turns:
      - one scoop of vanilla, one scoop of pistachio and one scoop of mint chip, in separate cups
      - cancel the pistachio and make the vanilla 2 scoops
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
        - {flavour: Mint Chip, scoops: 1, container: Cup}
  - turns:
      - 2 scoops of chocolate with hot fudge please. do you have a toilet customers can use?
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - heyyy 🍦
      - can i get 2 scoops mint chip
      - waffle cone pls
      - w sprinkles
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Waffle Cone, toppings: [Sprinkles]}
  - turns:
      - A scoop of mango sorbet for me and a scoop of pistachio for him, both in sugar cones
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 1, container: Sugar Cone}
        - {flavour: Pistachio, scoops: 1, container: Sugar Cone}
  - turns:
      - 2 scoops of salted caramel for me and 1 scoop of strawberry for my son
      - he's fallen asleep in the buggy so we won't need the strawberry
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Cup}
  - turns:
      - |-
        order for our team:
        Jo: 1 scoop vanilla with hot fudge
        Marcus: 3 scoops chocolate
        Lin: 2 scoops mango sorbet in a sugar cone
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Hot Fudge]}
        - {flavour: Chocolate, scoops: 3, container: Cup}
        - {flavour: Mango Sorbet, scoops: 2, container: Sugar Cone}
  - turns:
      - My waffle cone dripped all over me yesterday, so just one scoop of chocolate in a cup please
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Cup}
  - turns:
      - I lived on pistachio the whole time we were in Sicily and I miss it. Two scoops of that please
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Cup}
  - turns:
      - it's 34 degrees out and I've got 10 dollars, give me 2 scoops of mango sorbet
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - I'll have a scoop of strawberry, sorry I meant mint chip, with whipped cream
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Cup, toppings: [Whipped Cream]}
  - turns:
      - |-
        three ice creams please
        1. vanilla, 2 scoops, sugar cone
        2. salted caramel, 1 scoop
        3. mint chip, 2 scoops, hot fudge
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Sugar Cone}
        - {flavour: Salted Caramel, scoops: 1, container: Cup}
        - {flavour: Mint Chip, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - We've already got vanilla in the freezer at home so I'll go for a scoop of pistachio
    order:
      lines:
        - {flavour: Pistachio, scoops: 1, container: Cup}
  - turns:
      - My sister keeps telling me your salted caramel is the best in town, and I'm finally here. I'll try two scoops in a waffle cone
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 2, container: Waffle Cone}
  - turns:
      - Grandpa is 82 today! He'd like 2 scoops of strawberry, we'll be there at 4
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup}
  - turns:
      - 3 scoops of chocolate please, ok no that's greedy, 2
    order:
      lines:
        - {flavour: Chocolate, scoops: 2, container: Cup}
  - turns:
      - a scoop of chocolate for Sam, a scoop of strawberry for Eve and 2 scoops of mango sorbet for me
      - put the chocolate in a waffle cone and take the strawberry off
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Waffle Cone}
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - One scoop of mint chip in a sugar cone, I'll tap my card at the counter
    order:
      lines:
        - {flavour: Mint Chip, scoops: 1, container: Sugar Cone}
  - turns:
      - hiii
      - 1 scoop choc plz
      - in a sugar cone
      - oo n whipped cream 😋
    order:
      lines:
        - {flavour: Chocolate, scoops: 1, container: Sugar Cone, toppings: [Whipped Cream]}
  - turns:
      - Two kids here, each wants one scoop of vanilla with sprinkles
    order:
      lines:
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Sprinkles]}
        - {flavour: Vanilla, scoops: 1, container: Cup, toppings: [Sprinkles]}
  - turns:
      - I'd like 2 scoops of pistachio, and a scoop of chocolate for my friend
      - she says she's too full, so it's only mine
    order:
      lines:
        - {flavour: Pistachio, scoops: 2, container: Cup}
  - turns:
      - can we have 1 scoop salted caramel in a cup, 2 scoops vanilla in a waffle cone and 1 scoop mint chip in a sugar cone
      - remove the mint chip and the vanilla
    order:
      lines:
        - {flavour: Salted Caramel, scoops: 1, container: Cup}
  - turns:
      - when do you close tonight? I want two scoops of mango sorbet
    order:
      lines:
        - {flavour: Mango Sorbet, scoops: 2, container: Cup}
  - turns:
      - omw rn 🚗
      - lemme get 2 scoops strawberry
      - hot fudge on top pls
    order:
      lines:
        - {flavour: Strawberry, scoops: 2, container: Cup, toppings: [Hot Fudge]}
  - turns:
      - one mint chip and one chocolate please, two scoops each, waffle cones for both
    order:
      lines:
        - {flavour: Mint Chip, scoops: 2, container: Waffle Cone}
        - {flavour: Chocolate, scoops: 2, container: Waffle Cone}
  - turns:
      - 2 scoops vanilla with whipped cream please
      - thinking about it I could do without the cream
    order:
      lines:
        - {flavour: Vanilla, scoops: 2, container: Cup}
