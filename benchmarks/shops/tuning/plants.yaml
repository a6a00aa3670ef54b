description: the helper at Fernhill Nursery, which sells plants online
schemas: true
tools: [weather, text]
facts: ["Every plant has a 60-day guarantee.", "You can reach us on 555-0142 or at hello@fernhill.example."]
operations:
  GET /catalog/products:
    id: catalog.products.list
    summary: Returns a paginated collection of product resources
    description: Use this endpoint to enumerate products visible on the storefront channel. Supports filtering by keyword and by light requirement. Pagination is cursor based.
    query: {keyword: string, light: [shade, partial, sun], cursor: string}
    examples: ["what plants do you have?", "got any cacti?"]
    data: {data: [{id: 11, title: Monstera deliciosa, price: {amount: 28, currency: USD}, tags: [indoor]}, {id: 12, title: Snake plant, price: {amount: 16, currency: USD}, tags: [indoor, pet safe]}, {id: 13, title: English lavender, price: {amount: 9, currency: USD}, tags: [outdoor]}, {id: 14, title: Terracotta pot, price: {amount: 7, currency: USD}, tags: [pots]}, {id: 15, title: Potting compost, price: {amount: 6, currency: USD}, tags: [soil]}]}
  GET /catalog/products/{productId}: {id: catalog.products.get, summary: Returns a single product resource, description: Responds with 404 when the identifier is unknown., data: {id: 11, title: Monstera deliciosa}}
  GET /care-guides:
    id: content.guides.list
    summary: Returns care guides
    description: Editorial content that explains watering, feeding and repotting.
    data: [{topic: Watering succulents, advice: Let the soil dry out}, {topic: Yellow leaves, advice: Usually too much water}]
  GET /cart: {id: cart.get, summary: Returns the active cart, query: {customer_id!: string}, data: {lines: [], total: 0}}
  POST /cart/lines: {id: cart.lines.create, summary: Creates a line in the active cart, body: {productId!: integer, quantity: integer}}
  DELETE /cart/lines/{lineId}: {id: cart.lines.delete, summary: Deletes a line from the active cart}
  POST /checkout: {id: checkout.create, summary: Converts the active cart into an order, body: {customer_id: string}}
  GET /shipping/rates: {id: shipping.rates.list, summary: Returns the configured shipping rates, data: [{method: Standard, days: 5, cost: 6}, {method: Express, days: 1, cost: 15}]}
  GET /shipments/{trackingNumber}: {id: shipments.get, summary: Returns a shipment resource, data: {carrier: UPS, status: in transit}}
  GET /coupons: {id: marketing.coupons.list, summary: Returns active coupon resources, data: [{code: SPRING10, percent: 10}]}
  POST /newsletter: {id: marketing.subscribe, summary: Creates a newsletter subscription, body: {email!: string}}
questions:
  GET /catalog/products: do you sell lavender | what grows in shade? | how much is a monstera | I want something safe for cats | show me your houseplants | have you got orchids | any pots? | what's for sale | price of compost
  GET /catalog/products/{productId}: show product 12 | more about item 14
  GET /care-guides: how often should I water a succulent | why are my leaves going yellow | any tips on repotting | how do I look after a snake plant
  GET /cart: what's in my basket | cart total? | show cart
  POST /cart/lines: add a snake plant to my cart | I'll take two lavenders | put product 14 in my basket | I'd like to buy a monstera
  DELETE /cart/lines/{lineId}: remove line 2 | take the pot out of my cart
  POST /checkout: I'm done, check out | ready to pay
  GET /shipping/rates: how much is delivery | do you do express shipping | how many days does it take to arrive normally
  GET /shipments/{trackingNumber}: track 1Z999AA10123 | where's my package | my plants haven't turned up
  GET /coupons: is there a discount code | any promos | can I get 10% off
  POST /newsletter: subscribe me, pat@example.com | I'd like your emails
  weather: is it going to freeze tonight | what's the weather in Denver | how warm is it today
  text: toggle the case of Green Fingers | sort the characters in compost | arrange these words alphabetically, rose daisy tulip
  fact: what if my plant dies | how do I contact you | what's your email
  none: where is your shop | show me customer reviews
crowd: {order status: "GET /shipments/{trackingNumber}"}
