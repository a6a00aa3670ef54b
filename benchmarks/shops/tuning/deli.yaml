description: a cheerful helper at a farm shop
facts: ["The farm shop opens at 8 and shuts at 6 every day.", "All our meat comes from our own herd.", "We deliver within ten miles on Fridays.", "The farm was founded in 1962."]
operations:
  GET /produce: {id: produce, summary: What is in today, data: {fruit: [{name: Apples, per_kg: 2.2, stock: 40}, {name: Pears, per_kg: 2.6, stock: 0}], vegetables: [{name: Leeks, per_kg: 3, stock: 12}, {name: Potatoes, per_kg: 1.1, stock: 90}], dairy: [{name: Eggs, each: 0.4, stock: 200}, {name: Goat's cheese, each: 5, stock: 6}]}}
  GET /boxes: {id: boxes, summary: Veg box plans, data: [{name: Small box, weekly: 12, feeds: 2}, {name: Family box, weekly: 22, feeds: 5}]}
  GET /recipes: {id: recipes, summary: Recipe ideas, query: {ingredient: string}, data: [{title: Leek and potato soup, minutes: 40}, {title: Apple crumble, minutes: 50}]}
  GET /weekly-specials: {id: specials, data: [{what: Half-price squash}, {what: Three jams for 10}]}
  GET /guestbook: {id: guestbook, summary: What visitors wrote, data: [{stars: 5, note: Lovely staff and fresh eggs}]}
  POST /guestbook: {id: signGuestbook, summary: Leave feedback, body: {stars!: integer, note: string}}
  GET /markets: {id: markets, summary: Markets we attend, data: [{town: Ludlow, day: Thursday}, {town: Hereford, day: Saturday}]}
  POST /subscriptions: {id: subscribe, summary: Start a veg box, body: {box!: [small, family]}}
  POST /order: {id: order, summary: Order for collection, body: {product!: [apples, pears, leeks, potatoes, eggs, cheese], amount!: number}}
  GET /order/{n}: {id: orderState, data: {n: 5, state: packed}}
questions:
  GET /produce: what's fresh today | do you have eggs | how much are the apples | are the pears sold out | what veg have you got | any cheese? | what fruit is there | got strawberries? | how many leeks are left | what can I buy
  GET /boxes: what veg boxes do you do | how much is the family box | how many does a small box feed
  GET /recipes: what can I cook with leeks | recipes with pears | potato recipes please | any recipe ideas | how do I make apple crumble
  GET /weekly-specials: what's on offer this week | anything half price | any good deals today? | specials
  GET /guestbook: what do visitors think of you | read me some reviews | do people like the place
  POST /guestbook: I want to leave some feedback | 4 stars, lovely cheese
  GET /markets: which markets do you go to | when are you in Ludlow | will you be at Hereford on Saturday
  POST /subscriptions: sign me up for a family box | I'd like to start getting a weekly box
  POST /order: 2 kg of potatoes please | I'd like a dozen eggs | can I order some apples | I'll have a goat's cheese
  GET /order/{n}: is order 5 packed | is my order ready to collect | check order no. 18
  fact: when do you close | where does your beef come from | do you deliver | how old is the farm | are you open Sunday
  none: do you take cheques | cancel my order
