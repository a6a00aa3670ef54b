# Taught answers that any shop might add, with model-labelled messages that should get each.
- text: Yes, in any amount.
  questions: ["do you sell gift cards?"]
  messages: can I buy a gift card | do you have gift vouchers | gift cards?
- text: Behind the building.
  questions: ["do you have parking?", "where can I park?"]
  messages: is there a car park | where do I leave the car | is parking free
- text: Send us your CV.
  questions: ["are there any jobs going?", "can I work for you?"]
  messages: do you have any job openings | I'd like to apply for a job | any vacancies
- text: Write to our trade desk.
  questions: ["do you do wholesale?", "can I order in bulk?", "is there a trade price?"]
  messages: I want to buy wholesale | can I place a bulk order | what are your trade prices
- text: Tell us within an hour.
  questions: ["how do I change my delivery address?"]
  messages: can I change the delivery address | I need to change my shipping address
- text: Everything is made here.
  questions: ["where are your products made?", "do you make everything yourselves?"]
  messages: where is your stuff made | are your products made locally
- text: Use the link on the sign-in page.
  questions: ["I forgot my password", "I can't log in"]
  messages: how do I reset my password | cant login | forgot my pasword
