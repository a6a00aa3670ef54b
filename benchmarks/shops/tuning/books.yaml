description: a bookseller at Marginalia, an independent bookshop
schemas: true
facts: ["Marginalia is at 12 Quay Street, Galway.", "Unread books can be returned within 30 days with a receipt.", "Postage is free on orders over 40 euros."]
operations:
  GET /books/search:
    id: searchBooks
    summary: Search the catalogue
    description: Full-text search across title, author and subject. Results are ordered by relevance and include the price and the number of copies on the shelf.
    query: {q!: string, limit: integer}
    data: [{isbn: "9780141439518", title: Pride and Prejudice, author: Jane Austen, price: 8.99, copies: 3}]
  GET /books/{isbn}: {id: getBook, summary: Retrieve a book, description: Returns the full record for one ISBN., data: {isbn: "9780141439518", title: Emma, author: Jane Austen, pages: 480, price: 8.99}}
  GET /books/{isbn}/reviews: {id: getBookReviews, summary: Reader reviews for a book, data: [{stars: 5, text: A delight}]}
  GET /bestsellers:
    id: getBestsellers
    summary: This week's chart
    description: The ten titles that sold most in the last seven days.
    data: [{rank: 1, title: The Salt Road, author: N. Okafor, price: 14.99}, {rank: 2, title: Small Hours, author: P. Lindqvist, price: 12.5}]
  GET /genres: {id: listGenres, summary: List genres, data: [Crime, Poetry, Science fiction, History, Cookery, Children's]}
  GET /events:
    id: listEvents
    summary: Upcoming events
    description: Author readings, signings and book club meetings in the shop.
    data: [{id: 3, name: Poetry night, date: "2027-02-03"}, {id: 4, name: Crime book club, date: "2027-02-10"}]
  POST /reservations: {id: reserveBook, summary: Reserve a copy for collection, body: {isbn!: string, customer_id: string}}
  POST /orders: {id: placeOrder, summary: Place an order, description: Orders a book for delivery by post., body: {isbn!: string, quantity: integer, address!: string}}
  GET /orders: {id: listOrders, summary: List the customer's orders, query: {customer_id!: string}, data: [{id: 900, status: posted, total: 21.5}]}
  GET /orders/{orderId}: {id: getOrder, summary: Retrieve an order, description: Includes its delivery status., data: {id: 900, status: posted}}
questions:
  GET /books/search: Do you have Dune? | anything by Ursula Le Guin? | I'm looking for a book about beekeeping | how much is The Hobbit | is Middlemarch in stock | find books on Roman history | have you got the new Sally Rooney | search for vegetarian cookbooks | do you sell dictionaries | got any Agatha Christie novels
  GET /books/{isbn}: tell me about 9780141439518 | how many pages is ISBN 9780141439587 | details for book 9780007117116
  GET /books/{isbn}/reviews: what do readers think of 9780141439518 | reviews for 9780007117116 please
  GET /bestsellers: what's everyone reading at the moment | top sellers this week? | Can you recommend a good book? | what's number one | most popular titles
  GET /genres: what genres do you stock | which sections do you have | what kinds of books do you carry
  GET /events: any author signings soon? | when does the book club meet | What's happening in the shop in February? | is there a poetry night | do you host readings
  POST /reservations: can you keep a copy of Emma for me | reserve 9780141439518 | please put The Salt Road aside, I'll collect it
  POST /orders: I want to buy Small Hours | order two copies of 9780141439518 | please post me a copy of Emma | I'd like to order a book
  GET /orders: what have I bought from you | list my orders | show my purchase history
  GET /orders/{orderId}: where's order 900 | has 912 been posted yet | track my order number 877
  GET /orders | GET /orders/{orderId}: my book still hasn't come | when is my order arriving? | could you find out where my parcel is
  fact: where are you? | can I return a book | how much is postage | what's the shop's address
  none: what are your opening hours | any discount codes? | do you take American Express
crowd: {order status: "GET /orders | GET /orders/{orderId}"}
