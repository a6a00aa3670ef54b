description: the order taker at Forno Rosso, a pizzeria
schemas: true
facts: ["Our dough is proved for 48 hours.", "We take cash and all major cards."]
knowledge:
  parties.md: |
    # Parties and catering

    We cater for groups of 20 to 200 with our wood-fired van. Please give two weeks' notice.

    Children's birthday parties include a pizza-making lesson and cost 14 a head.
  jobs.md: |
    We are hiring drivers and kitchen staff. Hand in a CV at the counter.
operations:
  GET /menu:
    id: get_menu_menu_get
    summary: Get Menu
    query: {category: [pizza, side, dessert, drink]}
    data: [{id: marg, name: Margherita, category: pizza, price: 9, description: "Tomato, mozzarella, basil"}, {id: diav, name: Diavola, category: pizza, price: 12, description: Spicy salami and chilli}, {id: fung, name: Funghi, category: pizza, price: 11, description: Mushrooms and thyme}, {id: garl, name: Garlic bread, category: side, price: 4}, {id: tira, name: Tiramisu, category: dessert, price: 5}, {id: cola, name: Cola, category: drink, price: 2}]
  GET /toppings: {id: get_toppings_toppings_get, summary: Get Toppings, data: [{name: Olives, price: 1}, {name: Anchovies, price: 1.5}, {name: Pineapple, price: 1}, {name: Extra cheese, price: 1.5}]}
  GET /allergens: {id: get_allergens_allergens_get, summary: Get Allergens, data: [{dish: Margherita, contains: [gluten, milk]}, {dish: Tiramisu, contains: [egg, milk, gluten]}]}
  GET /deals: {id: get_deals_deals_get, summary: Get Deals, data: [{name: Two for Tuesday, terms: Second pizza free}, {name: Family bundle, terms: Three pizzas and two sides for 30}]}
  GET /delivery-zones: {id: check_zone_delivery_zones_get, summary: Check Zone, query: {postcode!: string}, data: {delivers: true, fee: 2.5, minutes: 35}}
  GET /hours: {id: get_hours_hours_get, summary: Get Hours, data: {monday: closed, tuesday: "17:00-23:00", saturday: "12:00-23:30"}}
  GET /reviews: {id: list_reviews_reviews_get, summary: List Reviews, data: [{rating: 5, comment: Best crust in town}, {rating: 3, comment: Arrived a bit cold}]}
  POST /reviews: {id: add_review_reviews_post, summary: Add Review, body: {rating!: integer, comment: string}}
  POST /orders: {id: create_order_orders_post, summary: Create Order, body: {item!: [Margherita, Diavola, Funghi, Garlic bread, Tiramisu, Cola], size: [regular, large], quantity: integer}}
  GET /orders/{order_id}/tracking: {id: track_orders_tracking_get, summary: Track, data: {stage: in the oven, eta_minutes: 20}}
  POST /orders/{order_id}/cancel: {id: cancel_orders_cancel_post, summary: Cancel}
questions:
  GET /menu: what pizzas do you have | how much is a margherita | Do you do desserts? | what's on the Diavola | got anything spicy | menu pls | what sides are there | do you have calzone | what can I get to drink | I'm starving, what've you got
  GET /toppings: what toppings can I choose | can I get pineapple on it? | how much is extra cheese | what extras are there
  GET /allergens: does the tiramisu have egg in it | my son is allergic to nuts | is anything gluten free | allergy info | funghi allergens
  GET /deals: any specials tonight | deals with garlic bread | what's the family bundle | is two for Tuesday still on? | cheapest way to feed five people, any offers?
  GET /delivery-zones: do you deliver to BS1 4DJ | what's the delivery charge | can you deliver to me | how long does delivery usually take
  GET /hours: are you open tonight | when do you close on Saturday | opening hours | what time can I order until
  GET /reviews: is your pizza any good | what are your ratings like | what have other people said | show reviews
  POST /reviews: 5 stars, amazing pizza | I'd like to review my meal | leave a rating of 2, it was cold
  POST /orders: one large diavola please | Can I get 2 margheritas and a cola | I'd like a funghi | order garlic bread | I want to order a pizza | send over a pepperoni pizza | gimme a tiramisu
  GET /orders/{order_id}/tracking: where's my pizza | how long until order 2231 gets here | track 2231 | it's been an hour and no food | has the driver left yet
  POST /orders/{order_id}/cancel: cancel 2231 | please cancel my pizza | I don't want the order anymore
  fact: can I pay by card | how do you make your dough | could you cater my wedding | do you do kids' birthdays | any jobs going?
  none: can I reserve a table | what's your address
