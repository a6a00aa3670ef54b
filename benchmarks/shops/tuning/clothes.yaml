description: a stylist at Hem, a clothing label
schemas: true
facts: ["Hem's studio is above the old post office in Porto.", "All our garments are sewn in Portugal from organic fabric.", "Gift wrapping is free.", "Customer care answers from 9:00 to 17:00 on weekdays.", "Orders can be changed within one hour of placing them."]
operations:
  GET /store/products: {id: GetProducts, summary: List Products, description: "Retrieve a list of products. The products can be filtered by fields such as `q`. The products can also be sorted or paginated.", query: {q: string, limit: integer, order: string}, data: {products: [{id: prod_1, title: Linen shirt, price: 55, colours: [White, Navy]}, {id: prod_2, title: Selvedge jeans, price: 120, colours: [Indigo]}, {id: prod_3, title: Merino jumper, price: 89, colours: [Grey, Moss]}, {id: prod_4, title: Canvas tote, price: 20, colours: [Natural]}], count: 4}}
  GET /store/products/{id}: {id: GetProductsId, summary: Get a Product, description: Retrieve a product by its ID., data: {id: prod_1, title: Linen shirt, price: 55}}
  GET /store/collections: {id: GetCollections, summary: List Collections, description: Retrieve a list of collections., data: {collections: [{title: Summer}, {title: Workwear}]}}
  GET /store/size-guide: {id: GetSizeGuide, summary: Get the Size Guide, description: Body measurements for each size., data: [{size: S, chest_cm: 92}, {size: M, chest_cm: 100}]}
  GET /store/promotions: {id: GetPromotions, summary: List Promotions, description: Retrieve the promotions that are active., data: {promotions: [{code: WINTER, value: 15}]}}
  GET /store/shipping-options: {id: GetShippingOptions, summary: List Shipping Options, description: Retrieve a list of shipping options., data: {shipping_options: [{name: Tracked 48, amount: 4}]}}
  GET /store/faqs: {id: GetFaqs, summary: List FAQs, data: [{question: "How do I wash merino?", answer: Cold and by hand}, {question: "Can I return sale items?", answer: Within 14 days}]}
  GET /store/customers/me: {id: GetCustomersMe, summary: Get Logged-in Customer, query: {customer_id!: string}, data: {email: a@example.com}}
  GET /store/orders/{id}: {id: GetOrdersId, summary: Get an Order, description: Retrieve an order by its ID., data: {id: order_1, fulfillment_status: shipped}}
  POST /store/orders: {id: PostOrders, summary: Create an Order, body: {product_id!: string, size!: [S, M, L, XL], quantity: integer}}
  POST /store/wishlist: {id: PostWishlist, summary: Add to Wishlist, body: {product_id!: string}}
  POST /store/returns: {id: PostReturns, summary: Create Return, description: Create a return for an order's items., body: {order_id!: string}}
questions:
  GET /store/products: got any hoodies? | do you have jeans | how much is the merino jumper | does the linen shirt come in navy | I'm looking for a winter coat | what clothes do you sell | show me shirts | anything in green? | is the tote still available | what's the least expensive item
  GET /store/products/{id}: show me prod_3 | details for product prod_2
  GET /store/collections: what collections do you have | which ranges are there
  GET /store/size-guide: what size am I with a 100cm chest | do you have a size chart | how do your sizes run
  GET /store/promotions: got a discount code for me? | is there a winter sale | any active promotions
  GET /store/shipping-options: what delivery methods are there | how much is postage | can I get it by tomorrow
  GET /store/faqs: how do I wash merino | show the FAQ | can I return sale items
  GET /store/customers/me: what email do you have for me | show my profile
  GET /store/orders/{id}: where's order_8812 | have my jeans been dispatched | I want to know when my order will come | can you locate my package
  POST /store/orders: I'll have the linen shirt in M | buy the selvedge jeans, size L | I want to order a tote
  POST /store/wishlist: save the jumper to my wishlist | add prod_2 to my favourites
  POST /store/returns: these don't fit, I want to return them | return order_8812
  fact: where are you based | where is your studio | where are your clothes made | is your cotton organic | can you gift wrap it | when can I reach customer care | what's your policy on changing orders | are your products ethically produced
  none: book me a fitting
