# Model-labelled.
shop: bakery.json
facts:
  - We are open every day from 07:00 to 16:00.
  - Orders are collected at the counter. We do not deliver.
  - We take cash and cards.
  - There are six tables inside, and dogs are welcome.
conversations:
  - turns:
      - I tried baking a sourdough loaf at the weekend and it came out like a brick. One baguette please.
    order:
      items:
        - {product: Baguette, quantity: 1}
  - turns:
      - 2 plain scones please, I've got my own jam at home
    order:
      items:
        - {product: Scone, quantity: 2}
  - turns:
      - already had a croissant at the airport so just a large earl grey
    order:
      items:
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - My mother-in-law is bringing an apple pie, so dessert is covered
      - I'd like to order one quiche
    order:
      items:
        - {product: Quiche, quantity: 1}
  - turns:
      - Can I get four donuts? I brought the team brownies last Friday and nobody touched them.
    order:
      items:
        - {product: Doughnut, quantity: 4}
  - turns:
      - a small hot chocolate, the bagel you sold me this morning was delicous btw, and a brownie
    order:
      items:
        - {product: Hot Chocolate, quantity: 1, size: Small}
        - {product: Brownie, quantity: 1}
  - turns:
      - three cinnamon rolls please
      - they're for my neighbour, she's invited me round for tea
    order:
      items:
        - {product: Cinnamon Roll, quantity: 3}
  - turns:
      - Your blueberry muffins got me through my whole pregnancy. I'll take six.
    order:
      items:
        - {product: Blueberry Muffin, quantity: 6}
  - turns:
      - Dan wants a bagel with cream cheese, Sofia is having a croissant and the baby's too small for anything
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Cream Cheese]}
        - {product: Croissant, quantity: 1}
  - turns:
      - my colleague told me the apple pie here is best in the town
      - ok i take two
    order:
      items:
        - {product: Apple Pie, quantity: 2}
  - turns:
      - The dog got the sourdough loaf off the counter while I was in the shower, so I need another one, sliced please
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1, options: [Sliced]}
  - turns:
      - Morning! Just off a night shift and starving. Two croissants and a large hot chocolate with marshmallows
    order:
      items:
        - {product: Croissant, quantity: 2}
        - {product: Hot Chocolate, quantity: 1, size: Large, options: [Marshmallows]}
  - turns:
      - Book club is tonight and Jean's doing her famous scones, so I'll just get eight brownies
    order:
      items:
        - {product: Brownie, quantity: 8}
  - turns:
      - One sourdough loaf please, it's to go with the smoked salmon I picked up at the market
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1}
  - turns:
      - burnt my tongue on a hot chocolate at the rink an hour ago
      - can i get 2 donuts
    order:
      items:
        - {product: Doughnut, quantity: 2}
  - turns:
      - I lived in New York for ten years so no bagel will ever be good enough. A croissant and a small Earl Grey, please.
    order:
      items:
        - {product: Croissant, quantity: 1}
        - {product: Earl Grey, quantity: 1, size: Small}
  - turns:
      - give me a blueberry muffin. almost went for the cinnamon roll but i have an interview and dont need sticky fingers
    order:
      items:
        - {product: Blueberry Muffin, quantity: 1}
  - turns:
      - I'd like two baguettes
      - We still have half of yesterday's quiche so that's lunch sorted
      - nothing else thanks
    order:
      items:
        - {product: Baguette, quantity: 2}
  - turns:
      - An apple pie please, my son was supposed to make muffins for the school fair and told me at 7 this morning
    order:
      items:
        - {product: Apple Pie, quantity: 1}
  - turns:
      - I could smell the cinnamon rolls from across the street. Four of them, please
    order:
      items:
        - {product: Cinnamon Roll, quantity: 4}
  - turns:
      - My wife is having a large hot chocolate and our son wants a doughnut. Nothing for me.
    order:
      items:
        - {product: Hot Chocolate, quantity: 1, size: Large}
        - {product: Doughnut, quantity: 1}
  - turns:
      - We served your quiche at Dad's retirement do and it went in minutes
      - Could I have three for today?
    order:
      items:
        - {product: Quiche, quantity: 3}
  - turns:
      - havent had a proper scone since i left devon so ill have one with clotted cream and jam
    order:
      items:
        - {product: Scone, quantity: 1, options: [Clotted Cream, Jam]}
  - turns:
      - hello, my train is in ten minute, please one bagel with cream cheese and large earl grey
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Cream Cheese]}
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - After a fortnight in Paris I never want to see another baguette. One sourdough loaf, sliced, please
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1, options: [Sliced]}
  - turns:
      - 3 bagels please, we have loads of cream cheese in the fridge that needs using up
    order:
      items:
        - {product: Bagel, quantity: 3}
  - turns:
      - somebody brought donuts to work and i ate two
      - so only a small earl grey for me please
    order:
      items:
        - {product: Earl Grey, quantity: 1, size: Small}
  - turns:
      - I'll have a quiche. My nan made the best apple pie in the county, you know, won prizes for it.
    order:
      items:
        - {product: Quiche, quantity: 1}
  - turns:
      - Two croissants please, my daughter had a blueberry muffin on the way here so she's fine, and one large hot chocolate
    order:
      items:
        - {product: Croissant, quantity: 2}
        - {product: Hot Chocolate, quantity: 1, size: Large}
  - turns:
      - i am making hot chocolate at home for childrens movie night, i want to order five doughnuts for go with it
    order:
      items:
        - {product: Doughnut, quantity: 5}
  - turns:
      - Can I get a brownie
      - My trainer thinks I'm having a bagel, so this stays between us
    order:
      items:
        - {product: Brownie, quantity: 1}
  - turns:
      - My brother ate the brownie I was saving. Give me two, so I can hide one.
    order:
      items:
        - {product: Brownie, quantity: 2}
  - turns:
      - Margaret will have a scone with butter, Ken is after a cinnamon roll, and a large Earl Grey would do me nicely
    order:
      items:
        - {product: Scone, quantity: 1, options: [Butter]}
        - {product: Cinnamon Roll, quantity: 1}
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - the kids have been begging for your croissants since saturday
      - half a dozen please
    order:
      items:
        - {product: Croissant, quantity: 6}
  - turns:
      - I promised my landlady an apple pie for feeding the cat, so I'd better buy one
    order:
      items:
        - {product: Apple Pie, quantity: 1}
  - turns:
      - Picnic weather at last! Two baguettes and four blueberry muffins please, we're heading down to the river
    order:
      items:
        - {product: Baguette, quantity: 2}
        - {product: Blueberry Muffin, quantity: 4}
  - turns:
      - I've got half a sourdough loaf left from Tuesday so just two croissants today please
    order:
      items:
        - {product: Croissant, quantity: 2}
  - turns:
      - One baguette please, it's to go with the quiche I made last night
    order:
      items:
        - {product: Baguette, quantity: 1}
  - turns:
      - my daughter baked brownies for the school fair and I can't look at another one
      - could I have 3 blueberry muffins
    order:
      items:
        - {product: Blueberry Muffin, quantity: 3}
  - turns:
      - large earl grey pls. already had a bagel on the train
    order:
      items:
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - I was going to bring doughnuts but Dave from accounts beat me to it, so I'll take an apple pie.
    order:
      items:
        - {product: Apple Pie, quantity: 1}
  - turns:
      - Your cinnamon rolls got me through my divorce, honestly. Four please.
    order:
      items:
        - {product: Cinnamon Roll, quantity: 4}
  - turns:
      - The boss wants a quiche, Maria is having a brownie and I'm on a small hot chocolate
    order:
      items:
        - {product: Quiche, quantity: 1}
        - {product: Brownie, quantity: 1}
        - {product: Hot Chocolate, quantity: 1, size: Small}
  - turns:
      - bought a sourdough yesterday and the dog had it off the counter
      - so i need another one
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1}
  - turns:
      - My neighbour brought round some of your scones when I was poorly and they were marvellous. I'd like six of them.
    order:
      items:
        - {product: Scone, quantity: 6}
  - turns:
      - in my country we eat baguette every day and I miss it very much, so I take two
    order:
      items:
        - {product: Baguette, quantity: 2}
  - turns:
      - Morning! Freezing out. A large hot chocolate with marshmallows and a doughnut please
    order:
      items:
        - {product: Hot Chocolate, quantity: 1, size: Large, options: [Marshmallows]}
        - {product: Doughnut, quantity: 1}
  - turns:
      - just got off a night shift, need a bagel with cream cheese
      - and 2 brownies for later
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Cream Cheese]}
        - {product: Brownie, quantity: 2}
  - turns:
      - |-
        For pickup please:
        - 4 croissants
        - baguette x2
        - sourdough loaf, sliced
    order:
      items:
        - {product: Croissant, quantity: 4}
        - {product: Baguette, quantity: 2}
        - {product: Sourdough Loaf, quantity: 1, options: [Sliced]}
  - turns:
      - We have a meeting for 12 at 9:30, I'd like 6 brownies and 8 doughnuts
    order:
      items:
        - {product: Brownie, quantity: 6}
        - {product: Doughnut, quantity: 8}
  - turns:
      - mornin ☀️ 2 cinnamon rolls n a large hot choc plsss
    order:
      items:
        - {product: Cinnamon Roll, quantity: 2}
        - {product: Hot Chocolate, quantity: 1, size: Large}
  - turns:
      - '3 bagels pls :bagel:'
      - '*2 bagels'
    order:
      items:
        - {product: Bagel, quantity: 2}
  - turns:
      - could I get scones
      - three
      - with jam
    order:
      items:
        - {product: Scone, quantity: 3, options: [Jam]}
  - turns:
      - an earl grey please
      - large
      - and a brownie
    order:
      items:
        - {product: Earl Grey, quantity: 1, size: Large}
        - {product: Brownie, quantity: 1}
  - turns:
      - I'll have four muffins, well, no, Dan's off today, three muffins, and a quiche
    order:
      items:
        - {product: Blueberry Muffin, quantity: 3}
        - {product: Quiche, quantity: 1}
  - turns:
      - give me a baguette actually you know what scratch that a sourdough loaf and uh two croissants
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1}
        - {product: Croissant, quantity: 2}
  - turns:
      - One apple pie please, and why not, a couple of brownies too
    order:
      items:
        - {product: Apple Pie, quantity: 1}
        - {product: Brownie, quantity: 2}
  - turns:
      - a quiche and a doughnut
      - I'd better skip the doughnut, doctor's orders
    order:
      items:
        - {product: Quiche, quantity: 1}
  - turns:
      - two croissants each for me and my husband please
    order:
      items:
        - {product: Croissant, quantity: 4}
  - turns:
      - half a dozen doughnuts
      - more people are coming, so twice as many please
    order:
      items:
        - {product: Doughnut, quantity: 12}
  - turns:
      - 2 baguettes please
      - I'll pay cash when I get there
      - and an apple pie
    order:
      items:
        - {product: Baguette, quantity: 2}
        - {product: Apple Pie, quantity: 1}
  - turns:
      - I'd like 5 brownies, they're a thank-you for our neighbour at number 22
    order:
      items:
        - {product: Brownie, quantity: 5}
  - turns:
      - |-
        This morning's order, please:
        1. Doughnut x6
        2. Blueberry muffin x3
        3. Quiche
    order:
      items:
        - {product: Doughnut, quantity: 6}
        - {product: Blueberry Muffin, quantity: 3}
        - {product: Quiche, quantity: 1}
  - turns:
      - |-
        breakfast order
        Raj: bagel with cream cheese
        Ellie: 2 croissants
        Mo: small earl grey
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Cream Cheese]}
        - {product: Croissant, quantity: 2}
        - {product: Earl Grey, quantity: 1, size: Small}
  - turns:
      - It's our 25th anniversary, so 2 apple pies please
    order:
      items:
        - {product: Apple Pie, quantity: 2}
  - turns:
      - my train's at 8:15, can i get a cinnamon roll and a small hot chocolate
    order:
      items:
        - {product: Cinnamon Roll, quantity: 1}
        - {product: Hot Chocolate, quantity: 1, size: Small}
  - turns:
      - 4 BROWNIES PLZ I'M STARVINGGG 😩
    order:
      items:
        - {product: Brownie, quantity: 4}
  - turns:
      - 'a *large* cocoa w/ marshmallows pls :blush:'
    order:
      items:
        - {product: Hot Chocolate, quantity: 1, size: Large, options: [Marshmallows]}
  - turns:
      - hi there
      - one sourdough
      - sliced
      - and 2 bagels
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1, options: [Sliced]}
        - {product: Bagel, quantity: 2}
  - turns:
      - two scones with butter, er, I mean with clotted cream, and let me think, a baguette
    order:
      items:
        - {product: Scone, quantity: 2, options: [Clotted Cream]}
        - {product: Baguette, quantity: 1}
  - turns:
      - could I get five, no, six croissants and I was thinking a quiche but nah just the croissants
    order:
      items:
        - {product: Croissant, quantity: 6}
  - turns:
      - You couldn't do me three cinnamon rolls, could you?
    order:
      items:
        - {product: Cinnamon Roll, quantity: 3}
  - turns:
      - 2 muffins and an apple pie please
      - I think the pie is one treat too many, I'll stick to the muffins
    order:
      items:
        - {product: Blueberry Muffin, quantity: 2}
  - turns:
      - We're six adults and two kids, a doughnut apiece please
    order:
      items:
        - {product: Doughnut, quantity: 8}
  - turns:
      - One quiche and 3 scones
      - my sister's collecting and she'll settle up by card
    order:
      items:
        - {product: Quiche, quantity: 1}
        - {product: Scone, quantity: 3}
  - turns:
      - 4 cinnamon rolls please
      - I know you don't deliver, I'm only round the corner at 16 King Street
      - add a baguette
    order:
      items:
        - {product: Cinnamon Roll, quantity: 4}
        - {product: Baguette, quantity: 1}
  - turns:
      - If you do rye bread I'll have a loaf, if not then one sourdough
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1}
  - turns:
      - |-
        2 × Hot Chocolate (Large)
        1 × Brownie
    order:
      items:
        - {product: Hot Chocolate, quantity: 2, size: Large}
        - {product: Brownie, quantity: 1}
  - turns:
      - I'd like to order "Blueberry Muffin" x4
    order:
      items:
        - {product: Blueberry Muffin, quantity: 4}
  - turns:
      - two baguettes please. I may want an apple pie next week but don't put that on
    order:
      items:
        - {product: Baguette, quantity: 2}
  - turns:
      - quiche or a bagel, quiche or a bagel
      - I'll have the quiche
    order:
      items:
        - {product: Quiche, quantity: 1}
  - turns:
      - an earl grey and a hot chocolate please, both large
    order:
      items:
        - {product: Earl Grey, quantity: 1, size: Large}
        - {product: Hot Chocolate, quantity: 1, size: Large}
  - turns:
      - are dogs allowed inside? and can I get 3 croissants
    order:
      items:
        - {product: Croissant, quantity: 3}
  - turns:
      - A scone with jam please, and do you take cards?
    order:
      items:
        - {product: Scone, quantity: 1, options: [Jam]}
  - turns:
      - 2 croissants, a brownie and 4 doughnuts
      - take off the brownie and make it 6 doughnuts
    order:
      items:
        - {product: Croissant, quantity: 2}
        - {product: Doughnut, quantity: 6}
  - turns:
      - I'll have a small earl grey, a cinnamon roll and a baguette
      - make the tea large and the cinnamon rolls 2
    order:
      items:
        - {product: Earl Grey, quantity: 1, size: Large}
        - {product: Cinnamon Roll, quantity: 2}
        - {product: Baguette, quantity: 1}
  - turns:
      - |-
        Good morning,

        I am hosting our book club this afternoon and have run out of time to bake anything myself.

        I would like to order six scones and one apple pie, please.

        With many thanks,
        Judith Palmer
    order:
      items:
        - {product: Scone, quantity: 6}
        - {product: Apple Pie, quantity: 1}
  - turns:
      - |-
        Hi all,

        Our team has had a long week and deserves something nice. Would you kindly put together 8 cinnamon rolls and 4 brownies for us?

        Thanks in advance,
        Marcus Lee
        Accounts Department
    order:
      items:
        - {product: Cinnamon Roll, quantity: 8}
        - {product: Brownie, quantity: 4}
  - turns:
      - 2 eclairs if you sell them, otherwise 2 doughnuts please
    order:
      items:
        - {product: Doughnut, quantity: 2}
  - turns:
      - Earl Grey - Small, one of those please
    order:
      items:
        - {product: Earl Grey, quantity: 1, size: Small}
  - turns:
      - |-
        copying from last time, same again please
        3 × Bagel (Cream Cheese)
        1 × Sourdough Loaf (Sliced)
    order:
      items:
        - {product: Bagel, quantity: 3, options: [Cream Cheese]}
        - {product: Sourdough Loaf, quantity: 1, options: [Sliced]}
  - turns:
      - If I wanted twenty croissants for a party some time, would that be possible? Not placing an order yet
  - turns:
      - Brownie or muffin? oh go on, the brownie please
    order:
      items:
        - {product: Brownie, quantity: 1}
  - turns:
      - croissants and cinnamon rolls please, three of each
    order:
      items:
        - {product: Croissant, quantity: 3}
        - {product: Cinnamon Roll, quantity: 3}
  - turns:
      - one large hot chocolate with marshmallows. is there anywhere to sit?
    order:
      items:
        - {product: Hot Chocolate, quantity: 1, size: Large, options: [Marshmallows]}
  - turns:
      - When do you open tomorrow? For now I'll take a baguette
    order:
      items:
        - {product: Baguette, quantity: 1}
  - turns:
      - a quiche, an apple pie, 2 scones and a muffin please
      - forget the pie and the muffin
    order:
      items:
        - {product: Quiche, quantity: 1}
        - {product: Scone, quantity: 2}
  - turns:
      - can I have 3 brownies, 2 bagels and a sourdough
      - only 2 brownies, and swap the sourdough for a baguette
    order:
      items:
        - {product: Brownie, quantity: 2}
        - {product: Bagel, quantity: 2}
        - {product: Baguette, quantity: 1}
  - turns:
      - |-
        Dear bakery,

        My in-laws arrive at noon and I would love to give the impression of being organised.

        Could you set aside two quiches and one sourdough loaf for me to collect?

        You are lifesavers, thank you.

        Regards,
        Anita Shah
    order:
      items:
        - {product: Quiche, quantity: 2}
        - {product: Sourdough Loaf, quantity: 1}
  - turns:
      - |-
        Hello,

        I hope this finds you well. Our volunteers have been clearing the riverbank since dawn, and I'd like to thank them with something sweet.

        Please accept my order for twelve doughnuts.

        Many thanks,
        Colin Webb
    order:
      items:
        - {product: Doughnut, quantity: 12}
  - turns:
      - |-
        Morning! Could I order
        4 croissants
        1 baguette
        2 brownies
    order:
      items:
        - {product: Croissant, quantity: 4}
        - {product: Baguette, quantity: 1}
        - {product: Brownie, quantity: 2}
  - turns:
      - I've made a quiche for lunch and need a baguette to go with it please
    order:
      items:
        - {product: Baguette, quantity: 1}
  - turns:
      - Someone brought your cinnamon rolls to work on Friday and I haven't stopped thinking about them. I'll take three
    order:
      items:
        - {product: Cinnamon Roll, quantity: 3}
  - turns:
      - 8 doughnuts please, they're for my daughter's 10th birthday
    order:
      items:
        - {product: Doughnut, quantity: 8}
  - turns:
      - a small hot chocolate, actually large, and a scone
    order:
      items:
        - {product: Hot Chocolate, quantity: 1, size: Large}
        - {product: Scone, quantity: 1}
  - turns:
      - 2 bagels, an apple pie and a brownie
      - no pie after all, and 3 brownies instead of one
    order:
      items:
        - {product: Bagel, quantity: 2}
        - {product: Brownie, quantity: 3}
  - turns:
      - One sourdough loaf please, I'll pay cash when I collect
    order:
      items:
        - {product: Sourdough Loaf, quantity: 1}
  - turns:
      - gm ☀️
      - 2 muffins pls
      - n a large earl grey
      - ty!!
    order:
      items:
        - {product: Blueberry Muffin, quantity: 2}
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - an earl grey and a hot chocolate please, both large
    order:
      items:
        - {product: Earl Grey, quantity: 1, size: Large}
        - {product: Hot Chocolate, quantity: 1, size: Large}
  - turns:
      - a quiche and 2 doughnuts please
      - I'm meant to be off sugar, better leave the doughnuts with you
    order:
      items:
        - {product: Quiche, quantity: 1}
  - turns:
      - I'd like a croissant, a scone and a small earl grey
      - put jam on the scone and make the tea a large
    order:
      items:
        - {product: Croissant, quantity: 1}
        - {product: Scone, quantity: 1, options: [Jam]}
        - {product: Earl Grey, quantity: 1, size: Large}
  - turns:
      - Can I bring my dog in? And I'll have a bagel with cream cheese
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Cream Cheese]}
  - turns:
      - can i grab a brownie
      - mk that 2 lol
      - oh + a baguette 🥖
    order:
      items:
        - {product: Brownie, quantity: 2}
        - {product: Baguette, quantity: 1}
  - turns:
      - There are five of us and we'd each like a croissant
    order:
      items:
        - {product: Croissant, quantity: 5}
  - turns:
      - 3 scones and an apple pie
      - Mum's just texted that she's baked a pie herself so don't bother with that one
    order:
      items:
        - {product: Scone, quantity: 3}
  - turns:
      - |-
        For pickup please:
        • Sourdough loaf x2
        • Blueberry muffin x6
        • Quiche x1
    order:
      items:
        - {product: Sourdough Loaf, quantity: 2}
        - {product: Blueberry Muffin, quantity: 6}
        - {product: Quiche, quantity: 1}
  - turns:
      - I usually get a croissant but today I fancy a cinnamon roll, one please
    order:
      items:
        - {product: Cinnamon Roll, quantity: 1}
  - turns:
      - Dad's having a scone with butter, Mum wants a large earl grey and I'm getting a brownie
    order:
      items:
        - {product: Scone, quantity: 1, options: [Butter]}
        - {product: Earl Grey, quantity: 1, size: Large}
        - {product: Brownie, quantity: 1}
  - turns:
      - got a 9:30 meeting with 12 people, I'll take 6 croissants and 6 donuts
    order:
      items:
        - {product: Croissant, quantity: 6}
        - {product: Doughnut, quantity: 6}
  - turns:
      - Two baguettes please. Sorry, not baguettes, bagels
    order:
      items:
        - {product: Bagel, quantity: 2}
  - turns:
      - 4 muffins, a baguette and a small hot chocolate please
      - just 2 muffins, and skip the hot chocolate
    order:
      items:
        - {product: Blueberry Muffin, quantity: 2}
        - {product: Baguette, quantity: 1}
  - turns:
      - I'd like an apple pie, it's a thank you present for my neighbour. Do you take cards?
    order:
      items:
        - {product: Apple Pie, quantity: 1}
  - turns:
      - heya
      - large hot choc pls
      - w/ marshmallows 😍
    order:
      items:
        - {product: Hot Chocolate, quantity: 1, size: Large, options: [Marshmallows]}
  - turns:
      - a croissant and a cinnamon roll, both warmed please
    order:
      items:
        - {product: Croissant, quantity: 1, options: [Warmed]}
        - {product: Cinnamon Roll, quantity: 1, options: [Warmed]}
  - turns:
      - Could I have a sourdough and 2 scones
      - My husband's already picked up bread, it seems, so we're fine without the sourdough
    order:
      items:
        - {product: Scone, quantity: 2}
  - turns:
      - |-
        lunch order
        Amy - bagel with smoked salmon
        Kofi - quiche
        me - 2 brownies
    order:
      items:
        - {product: Bagel, quantity: 1, options: [Smoked Salmon]}
        - {product: Quiche, quantity: 1}
        - {product: Brownie, quantity: 2}
  - turns:
      - Still working through the baguette from yesterday, so only 4 doughnuts today please
    order:
      items:
        - {product: Doughnut, quantity: 4}
  - turns:
      - Your quiche was the first thing to go at our picnic last summer and I never got a slice. I'm ordering two this time
    order:
      items:
        - {product: Quiche, quantity: 2}
  - turns:
      - my boys are 6 and 9 and I've only got $15 on me, 2 blueberry muffins please
    order:
      items:
        - {product: Blueberry Muffin, quantity: 2}
  - turns:
      - can I get 5 brownies, no let's say 6, and a small earl grey
    order:
      items:
        - {product: Brownie, quantity: 6}
        - {product: Earl Grey, quantity: 1, size: Small}
