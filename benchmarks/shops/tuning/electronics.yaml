description: the assistant of Voltaic, an electronics retailer
schemas: true
tools: [weather]
knowledge:
  policies.md: |
    # Shop policies
    ## Price match
    Find it cheaper at another national retailer within seven days and we refund the difference.
    ## Recycling
    Bring in old batteries, cables and phones and we dispose of them for free. Large appliances are collected for 15.
    ## Finance
    Purchases over 300 can be spread across twelve monthly payments at no interest.
  visiting.txt: |
    The showroom is at 3 Dynamo Park. Doors open at 10 and close at 7, and at 4 on Sundays.
operations:
  GET /api/items: {id: Items_List, summary: Get all items, data: [{id: 301, name: Aero 14 laptop, brand: Kestrel, price: 999}, {id: 302, name: Pulse earbuds, brand: Sonar, price: 79}, {id: 303, name: 27-inch 4K monitor, brand: Kestrel, price: 349}, {id: 304, name: USB-C charger, brand: Amp, price: 25}, {id: 305, name: Nova 8 phone, brand: Orbit, price: 649}]}
  GET /api/search: {id: Items_Search, summary: Find items by text, query: {term!: string}, data: [{id: 301, name: Aero 14 laptop, price: 999}]}
  GET /api/items/{id}: {id: Items_Get, summary: Get one item, data: {id: 301, name: Aero 14 laptop, specs: 16 GB}}
  GET /api/items/{id}/stock: {id: Items_Stock, summary: Stock level by branch, data: [{branch: Central, units: 4}]}
  GET /api/categories: {id: Categories_List, summary: Get all categories, data: [{name: Computers}, {name: Audio}, {name: Phones}]}
  GET /api/sales: {id: Sales_Current, summary: Price drops, data: [{item: Pulse earbuds, percent_off: 25}]}
  GET /api/testimonials: {id: Testimonials_List, summary: Get testimonials, data: [{stars: 4, quote: Quick and helpful}]}
  GET /api/warranty/{serial}: {id: Warranty_Check, summary: Check warranty cover, data: {expires: "2028-01-01"}}
  GET /api/purchases: {id: Purchases_List, summary: Get purchases, query: {customer_id!: string}, data: [{id: 70012, status: shipped}]}
  GET /api/purchases/{id}: {id: Purchases_Get, summary: Get one purchase, data: {id: 70012, status: shipped}}
  POST /api/purchases: {id: Purchases_Create, summary: Buy an item, body: {itemId!: integer, qty: integer}}
  POST /api/rma: {id: Rma_Create, summary: Start a return, body: {purchaseId!: integer, reason: [faulty, unwanted, wrong item]}}
  POST /api/tickets: {id: Tickets_Create, summary: Open a support ticket, body: {message!: string}}
  GET /api/health: {id: Health, summary: Health check, data: {ok: true}}
questions:
  GET /api/items: what products do you have | show me everything | what do you sell
  GET /api/items | GET /api/search: do you have any laptops | how much are the Pulse earbuds | I need a charger for my phone, do you have one | looking for a gaming mouse | any 4K monitors? | what Kestrel stuff do you carry | is the Nova 8 available | search for hdmi cables | tell me about the Aero 14 | what's your cheapest phone
  GET /api/items/{id}: specs for item 301 | what is item 304
  GET /api/items/{id}/stock: is item 303 in stock | which branch has 305 available | how many units of 302 are left
  GET /api/categories: what categories do you have | what departments are there
  GET /api/sales: what's discounted right now | any price drops on earbuds | Black Friday deals? | anything on special
  GET /api/testimonials: are you a reliable seller | what do your customers say | reviews?
  GET /api/warranty/{serial}: is SN48812 still under warranty | when does my warranty run out
  GET /api/purchases: my orders | what did I order last month
  GET /api/purchases/{id}: where is order 70012 | has purchase 70455 shipped
  GET /api/purchases | GET /api/purchases/{id}: has my laptop shipped yet | I'd like an update on my delivery | order status
  POST /api/purchases: buy item 302 | I'll take the Aero 14 | I want to order 2 USB-C chargers | can I get the Nova 8 please
  POST /api/rma: I want to return order 70012, it's faulty | need to send my monitor back | refund my earbuds
  POST /api/tickets: I need to report a problem with my account | raise a ticket, the screen flickers
  weather: will it rain in Cork tomorrow | is it cold out
  fact: when do you open | do you price match | can you take my old phone for recycling | can I pay monthly | where's the showroom | what do I do with dead batteries
  none: cancel my newsletter
