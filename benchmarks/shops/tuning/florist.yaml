description: the shop assistant at Stem, a florist
facts: ["Stem is at 220 Market Street, San Mateo.", "Hours: Mon-Fri 9am-6pm, Sat 10am-4pm.", "Our flowers come from farms within 100 miles.", "Call us at (650) 555-0199.", "The shop cat is called Biscuit."]
operations:
  GET /bouquets: {id: listBouquets, summary: List bouquets, query: {occasion: [birthday, wedding, sympathy]}, data: [{id: 1, name: Dozen red roses, price: 60, stock: 9, rating: 4.8}, {id: 2, name: Sunflower jar, price: 32, stock: 0, rating: 4.5}, {id: 3, name: White lilies, price: 45, stock: 4, rating: 4.6}, {id: 4, name: Peony cloud, price: 75, stock: 2, rating: 5}]}
  GET /bouquets/{id}: {id: getBouquet, summary: Get a bouquet, data: {id: 1, name: Dozen red roses, price: 60}}
  GET /extras: {id: listExtras, summary: List extras, data: [{name: Glass vase, price: 12}, {name: Chocolates, price: 9}, {name: Balloon, price: 5}]}
  GET /specials: {id: listSpecials, summary: List specials, data: [{title: Tulip Tuesday, discount: 20}]}
  GET /reviews: {id: listReviews, summary: List reviews, data: [{stars: 5, text: Lasted two weeks}]}
  GET /delivery-slots: {id: listSlots, summary: List delivery slots, data: [{date: "2027-01-04", window: morning}]}
  POST /orders: {id: createOrder, summary: Create an order, body: {bouquet_id!: integer, quantity: integer, address: string}}
  GET /orders/{id}: {id: getOrder, summary: Get an order, data: {id: 10, status: out for delivery, address: 1 Elm Road}}
questions:
  GET /bouquets: What flowers do you have? | do you have roses | how much are the lilies | anything for a funeral? | are sunflowers in stock | I need something for my mum's birthday | what's available under $50 | got peonies? | what do you have today | Can I see your arrangements | are you sold out of anything
  GET /bouquets/{id}: tell me about bouquet 3
  GET /extras: can I add a vase | what can I send with the flowers | do you have balloons | any add-ons
  GET /specials: what's on special | do you have any discounts right now | is there a sale this week | how can I pay less
  GET /reviews: what do customers think about you | are your reviews good | do people like your flowers | any complaints about you?
  GET /delivery-slots: when can you deliver | can you deliver tomorrow morning | what delivery times are free
  POST /orders: I'd like to send a dozen red roses | order the white lilies | two sunflower jars please | I want to buy bouquet 4
  GET /orders/{id}: have my flowers been delivered | where is order 10 | can you check my order for me | what's the ETA
  fact: where are you located | what's your address | when are you open | what time do you close on Saturday | where do your flowers come from | what's your phone number | what is the cat's name | are you open on weekends | how do I find the shop
  none: what's your refund policy | cancel my order | do you have a rewards program | do you take Venmo | are you hiring
