description: the helper at Paws, a pet supplies shop
schemas: true
facts: ["We're in the Northside retail park, unit 4.", "Unopened food can be exchanged for 28 days.", "We accept Visa, Mastercard and Apple Pay.", "Open 7 days a week, 8 till 8."]
operations:
  GET /products: {id: products, query: {search: string, animal: [dog, cat, fish, bird, rabbit]}, data: [{sku: D1, name: Puppy kibble, animal: dog, price: 22, quantity: 14}, {sku: C1, name: Scratching post, animal: cat, price: 35, quantity: 3}, {sku: F1, name: Aquarium filter, animal: fish, price: 28, quantity: 0}, {sku: D2, name: Chew toy, animal: dog, price: 7, quantity: 40}]}
  GET /brands: {id: brands, data: [Wagwell, Purrfect, AquaPro]}
  GET /grooming: {id: groomingPrices, summary: Grooming price list, data: [{service: Bath and brush, price: 30}, {service: Nail clip, price: 10}]}
  POST /grooming/appointments: {id: bookGrooming, summary: Book grooming, body: {date!: string}}
  GET /adoptions: {id: adoptable, summary: Animals looking for a home, data: [{name: Pepper, species: rabbit, age: 2}]}
  GET /offers: {id: offers, data: [{text: Three for two on treats}]}
  GET /me/orders: {id: myOrders, query: {customer_id!: string}, data: [{id: 31, status: shipped}]}
  POST /me/orders: {id: buy, body: {sku!: string, quantity!: integer, customer_id: string}}
questions:
  GET /products: do you sell dog food | what have you got for cats | how much is the scratching post | is the aquarium filter in stock | I'm looking for a hamster wheel | any toys for puppies? | what do you stock | do you carry bird seed
  GET /brands: which brands do you carry | what makes do you sell
  GET /grooming: how much is a nail clip | do you wash dogs | grooming prices
  POST /grooming/appointments: book my dog in for a bath on Friday | I'd like a grooming appointment
  GET /adoptions: are there any animals up for adoption | I want to adopt a rabbit | who needs a home
  GET /offers: any deals on treats | what offers are on | anything discounted
  GET /me/orders: where's my order | what did I buy last time | has my kibble shipped
  POST /me/orders: I'll take 2 chew toys | order a bag of puppy kibble | can I buy the scratching post
  fact: where's the store | can I exchange food | do you take Apple Pay | what are your opening times | can I pay by card | how late are you open today
  none: show me your reviews | do you deliver | what's your phone number | any events this weekend | I want to leave a review
