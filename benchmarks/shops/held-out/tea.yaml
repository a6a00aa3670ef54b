description: the assistant of Steep, a bubble tea bar
facts: ["Steep is on the ground floor of Canal Mall.", "We open daily from 11:00 to 21:00."]
operations:
  GET /beverages: {id: getBeverages, summary: All beverages, data: [{code: T1, name: Brown sugar milk tea, price: 5.5, available: true}, {code: T2, name: Taro milk tea, price: 5.2, available: true}, {code: T3, name: Passion fruit green tea, price: 4.8, available: false}, {code: T4, name: Matcha latte, price: 5.4, available: true}, {code: T5, name: Oolong, price: 4, available: true}]}
  GET /add-ins: {id: getAddIns, summary: Add-ins and sweetness levels, data: {add_ins: [Tapioca pearls, Grass jelly, Cheese foam, Aloe], sweetness: [none, half, full]}}
  GET /campaigns: {id: getCampaigns, summary: Running campaigns, data: [{name: Student Monday, detail: 1 off with a student card}]}
  GET /ratings: {id: getRatings, summary: Ratings, data: [{score: 5, text: Chewy pearls}]}
  POST /ratings: {id: postRating, summary: Submit a rating, body: {score!: integer, text: string}}
  GET /queue: {id: getQueue, summary: Current waiting time, data: {people: 4, minutes: 9}}
  GET /nutrition: {id: getNutrition, summary: Nutrition table, data: [{drink: Taro milk tea, kcal: 380, caffeine_mg: 40}]}
  POST /tickets: {id: newTicket, summary: Order a drink, body: {code!: string, cups: integer, ice: [none, less, normal]}}
  GET /tickets/{number}: {id: getTicket, summary: Progress of an order, data: {number: 88, ready: false}}
  DELETE /tickets/{number}: {id: voidTicket, summary: Void an order}
questions:
  GET /beverages: Which drinks can I choose from? | is the passion fruit one available | what does taro cost | do you make anything with mango | What milk teas are there? | let's see the menu | Hey, got matcha? | what are the prices like
  GET /add-ins: what can go in my tea | do you have grass jelly | can I have it less sweet | list the toppings
  GET /campaigns: is there a student discount | anything cheap on Mondays? | what promotions have you got going | current offers
  GET /ratings: how do people rate you | any reviews I can read | is the tea here good
  POST /ratings: I'd give you a 5, great pearls | let me leave a rating
  GET /queue: how busy are you right now | is there a long line | what's the wait like
  GET /nutrition: how many calories in the taro | how much caffeine is in your tea | nutritional info please
  POST /tickets: One oolong, less ice. | Hi! May I order a brown sugar milk tea with pearls? | two matcha lattes to go | I'd like a taro please | get me a jasmine tea | I would like to place an order for pickup
  GET /tickets/{number}: is number 88 ready | how is my drink coming | any news on order 91?
  DELETE /tickets/{number}: cancel number 88 | I ordered the wrong thing, cancel it
  fact: where can I find you | how late are you open | do you open on Sundays
  none: can I pay with bitcoin | do you cater weddings
crowd: {coffee: POST /tickets}
