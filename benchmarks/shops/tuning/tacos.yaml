description: the voice of El Faro, a taco truck
tools: [weather]
facts: ["Everything is cooked fresh to order.", "Cash only!", "Our tortillas are gluten-free.", "El Faro was started by two sisters in 2015."]
operations:
  GET /items: {id: getItems, summary: Everything we serve, data: {tacos: [{name: Carnitas, usd: 4}, {name: Baja fish, usd: 5}, {name: Mushroom, usd: 3.5}], drinks: [{name: Horchata, usd: 3}, {name: Lime soda, usd: 2}]}}
  GET /salsas: {id: getSalsas, summary: Salsas and heat levels, data: [{name: Verde, heat: 1}, {name: Habanero, heat: 5}]}
  GET /schedule: {id: getSchedule, summary: Where the truck is parked and when, data: [{day: Monday, spot: Civic Plaza, from: "11:00", to: "15:00"}]}
  GET /combos: {id: getCombos, summary: Combo savings, data: [{name: Lunch trio, saves: 2}]}
  GET /shoutouts: {id: getShoutouts, summary: What people are saying, data: [{stars: 5, quote: Best fish taco around}]}
  POST /order: {id: postOrder, summary: Order ahead, body: {item!: [Carnitas, Baja fish, Mushroom, Horchata, Lime soda], qty: integer}}
  GET /order/{code}: {id: getOrder, summary: Check an order, data: {ready: true}}
questions:
  GET /items: what tacos have you got | what's on the menu | how much is a horchata | do you have anything vegetarian | do you do burritos | what drinks are there | what can I eat | how much do the tacos cost
  GET /salsas: what salsas do you have | which sauce is the hottest | is the verde spicy
  GET /schedule: where are you today | when will you be at Civic Plaza | what time do you start on Monday | where can I find the truck | are you open now
  GET /combos: any meal deals | what combos are there | do you have any specials
  GET /shoutouts: are the tacos any good | what are your reviews like | what do people think
  POST /order: three carnitas please | lemme get a baja fish | I'd like 2 mushroom tacos and a horchata | Can I order a lime soda? | hey, one horchata
  GET /order/{code}: is order A12 ready | is my food done yet
  weather: is it going to rain at lunch | weather in Austin
  fact: do you take cards | are the tortillas gluten free | who started the truck | is the food fresh
  none: do you deliver | can I book a table | how many loyalty points have I got | cancel order A12
