description: the assistant of Corner Cup, a coffee bar
facts: ["We are open 7am to 4pm, Monday to Saturday.", "The wifi password is on the receipt.", "Dogs are welcome on the terrace."]
operations:
  GET /drinks:
    id: listDrinks
    summary: List drinks
    data: [{id: 1, name: Latte, kind: coffee, price: 3.8}, {id: 2, name: Cappuccino, kind: coffee, price: 3.6}, {id: 3, name: Americano, kind: coffee, price: 3}, {id: 4, name: Mocha, kind: coffee, price: 4}, {id: 5, name: Espresso, kind: coffee, price: 2.4}, {id: 6, name: Earl Grey, kind: tea, price: 2.8}, {id: 7, name: Chai Latte, kind: tea, price: 3.9}, {id: 8, name: Cold Brew, kind: coffee, price: 4.1}]
  GET /pastries:
    id: listPastries
    summary: Today's bakes
    data: [{name: Croissant, price: 2.5, left: 4}, {name: Cinnamon bun, price: 3, left: 0}, {name: Banana bread, price: 2.9, left: 7}]
  GET /modifiers:
    id: listModifiers
    summary: List modifiers
    data: {milks: [Whole, Oat, Soy, Skimmed], syrups: [Vanilla, Caramel, Hazelnut], shots: [Single, Double, Decaf]}
  GET /promos:
    id: listPromos
    summary: Current promos
    data: [{title: Early bird, text: 20% off before 8am}, {title: Bring your own cup, text: 30p off}]
  GET /loyalty:
    id: getStamps
    summary: Stamp card
    query: {customer_id!: string}
    data: {stamps: 6, needed: 10}
  POST /orders:
    id: createOrder
    summary: Create order
    body: {drink!: string, size: [small, medium, large], milk: string, quantity: integer, customer_id: string}
  GET /orders/{id}: {id: getOrder, summary: Get order, data: {id: 41, status: brewing}}
  DELETE /orders/{id}: {id: deleteOrder, summary: Cancel order}
questions:
  GET /drinks: what coffees do you do? | how much is a cappuccino | Do you have cold brew? | what teas are there | What's in a mocha? | can I see the drinks menu | is there anything without coffee in it to drink | what's the cheapest drink | Do you serve matcha? | price of an americano?
  GET /drinks | GET /pastries: what's on the menu? | What do you have? | Hi, what do you sell here?
  GET /pastries: anything to eat? | are there any croissants left | what cakes have you got today | how much is the banana bread | got any pastries
  GET /modifiers: what milk alternatives do you have? | which syrups can I add | do you have oat milk | Can you do decaf? | what can I add to my coffee
  GET /promos: any offers on at the moment? | do I get money off with my own cup | Is there a discount in the morning? | deals?
  GET /loyalty: how many stamps have I got | when do I get my free coffee | check my rewards
  POST /orders: a large latte with oat milk please | I'll have two espressos | Could I get a cortado? | Morning! One americano, no milk. | I want a mocha with caramel syrup | can i order an earl grey | Hi there, I would like a decaf cappuccino to take away | cold brew please | Let me have a macchiato with skimmed milk | I need a double espresso for Sam | Hello. I'd like to order some coffee.
  GET /orders/{id}: is order 41 ready? | how's my coffee coming along | I've been waiting ten minutes for my order | status of 41
  DELETE /orders/{id}: cancel order 41 | actually forget my order, I have to leave
  fact: what time do you open? | Are you open Sundays? | is there wifi | can I bring my dog
  none: do you deliver? | are you hiring? | can I book the room for a party
crowd: {coffee: POST /orders, order status: "GET /orders/{id}"}
