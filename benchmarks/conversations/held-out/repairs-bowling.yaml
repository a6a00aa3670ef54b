# Model-labelled.
shop: bowling.json
facts:
  - We are open every day from 10:00 to 23:00.
  - Bowling costs $9 per person, and shoe hire is included.
  - Parking is free.
  - Every lane has bumpers for children.
conversations:
  - turns:
      - can i book a lane tomorrow at 7pm for 4 people, name is Okafor
      - make it 5 people
    order: {date: +1, time: 19:00, guests: 5, name: Okafor}
  - turns:
      - Lane for 6 on 14 May at 3pm under Lindqvist please
      - Sorry, I meant the 15th
    order: {date: 05-15, time: 15:00, guests: 6, name: Lindqvist}
  - turns:
      - book bowling for tomorrow 6pm, 3 of us
      - do we need to bring our own shoes?
      - the name is Patel
    order: {date: +1, time: 18:00, guests: 3, name: Patel}
  - turns:
      - i'd like to book a lane
      - tomorrow
      - 8pm
      - 4
      - Moreno
      - actually can we do 8:30
    order: {date: +1, time: 20:30, guests: 4, name: Moreno}
  - turns:
      - book a lane on june 9 at 2pm for 8 people, name Fischer
      - how much is it per person
    order: {date: 06-09, time: 14:00, guests: 8, name: Fischer}
  - turns:
      - need a lane tomorrow at 5pm for 2, under Walsh
      - put it under Kaminski instead
    order: {date: +1, time: 17:00, guests: 2, name: Kaminski}
  - turns:
      - Hi, I want to reserve a lane for 5 people on 20 March at 11am. My name is Hughes.
      - Two more are joining us, so 7
    order: {date: 03-20, time: 11:00, guests: 7, name: Hughes}
  - turns:
      - lane for 4 tomorrow 9pm name Tanaka
      - never mind, we cant make it
  - turns:
      - booking for 3 people on april 2nd at 4pm, name Rossi
      - is there anywhere to park
      - ok change the time to 5pm
    order: {date: 04-02, time: 17:00, guests: 3, name: Rossi}
  - turns:
      - can we get a lane tomorrow at 1pm for 6 people
      - wait, the day after tomorrow
      - Bennett
    order: {date: +2, time: 13:00, guests: 6, name: Bennett}
  - turns:
      - book a lane for 10 people on 7 november at 6:30pm, name Adeyemi
      - could we come an hour earlier
    order: {date: 11-07, time: 17:30, guests: 10, name: Adeyemi}
  - turns:
      - reserve a lane for tomorrow, name is Clarke
      - what time do you close?
      - 7pm
      - 4 people
    order: {date: +1, time: 19:00, guests: 4, name: Clarke}
  - turns:
      - bowling for 5 on sept 18 at 12pm under Novak
      - sorry its 6 people and 1pm
    order: {date: 09-18, time: 13:00, guests: 6, name: Novak}
  - turns:
      - I need a lane for 4 people tomorrow at 10am, the name's Garcia
      - do you have bumpers for kids?
      - great. can we move it to july 3
    order: {date: 07-03, time: 10:00, guests: 4, name: Garcia}
