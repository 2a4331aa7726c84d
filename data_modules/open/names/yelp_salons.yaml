# Model-written names for the categories of MGAN (beautyspa).
- names: [appointments, booking, scheduling, getting an appointment]
  description: Making, keeping and changing an appointment there
  categories: [experience_appontment]
- names: [companions, friends, friends and company, who came along]
  description: The friends who came along or suggested the place
  categories: [experience_company]
- names: [conversation, chat, small talk, chatting with staff]
  description: The conversation with staff during a treatment
  categories: [experience_conversation]
- names: [events, occasion, events and conferences, special events]
  description: The event or conference that the visit was for
  categories: [experience_occasion]
- names: [advice, recommendations, tips and suggestions, advice and recommendations]
  description: Advice and recommendations that are given or received
  categories: [experience_recommendations]
- names: [waiting, wait time, waits and lines, queues]
  description: How long customers wait to be seen
  categories: [experience_wait]
- names: [drinks, beverages, refreshments, tea coffee and wine]
  description: The tea, coffee, wine and other drinks on offer
  categories: [food_drink]
- names: [returning and membership, loyalty, coming back, repeat visits]
  description: Whether the customer will come back or holds a membership
  categories: [personal]
- names: [barber, barbershop, barbering, men's cuts and shaves]
  description: Barbers and the cuts and shaves that they give
  categories: [procedure_beauty_barber]
- names: [facials and brows, face treatments, facial and eyebrow services, facial care]
  description: Facials, eyebrow shaping and other treatments for the face
  categories: [procedure_beauty_face]
- names: [manicure, manicures, mani, hand and fingernail care]
  description: Manicures and how well they look and last
  categories: [procedure_beauty_nails_mani]
- names: [pedicure, pedicures, pedi, foot and toenail care]
  description: Pedicures and the care of feet and toes
  categories: [procedure_beauty_nails_pedi]
- names: [waxing, hair removal, wax, waxing services]
  description: Waxing and other ways of removing hair
  categories: [procedure_beauty_wax]
- names: [massage, massages, massage therapy, bodywork]
  description: Massages and how well they are given
  categories: [procedure_relax_massage]
- names: [spa, day spa, spa services, spa visit]
  description: The spa and the services that it offers
  categories: [procedure_relax_spa]
- names: [fitness, gym and yoga, exercise, workouts]
  description: The gym, yoga classes and other exercise
  categories: [procedure_relax_train]
- names: [overall, the place, salon, general impression, overall experience]
  description: The salon and the visit as a whole
  categories: [salon, salon_type, experience]
- names: [TV and wifi, television and internet, screens and internet access, media amenities]
  description: The televisions and internet access offered to customers
  categories: [salon_additional]
- names: [atmosphere, ambiance, vibe, mood and music]
  description: The mood, music and general feel of the place
  categories: [salon_atmosphere]
- names: [facilities and equipment, equipment, towels and facilities, amenities and supplies]
  description: The facilities, equipment, towels and lockers provided there
  categories: [salon_equipment]
- names: [pools and showers, wet areas, bathing facilities, baths and steam rooms]
  description: The pools, showers, baths and steam rooms
  categories: [salon_interior_bath]
- names: [decor and design, decoration, design, decorative style]
  description: The decoration and design seen at the salon
  categories: [salon_interior_design]
- names: [rooms, rooms and lounges, treatment and guest rooms, room]
  description: The rooms, lounges and lobby of the place
  categories: [salon_interior_room]
- names: [location, where it is, branch location, situation]
  description: Where the salon is and how convenient that is
  categories: [salon_location]
- names: [parking, car park, parking lot, leaving the car]
  description: Parking a car at or near the salon
  categories: [salon_parking]
- names: [discounts, deals and coupons, promotions, offers and gift cards]
  description: Discounts, coupons, gift cards and other special offers
  categories: [salon_price_bonus]
- names: [therapists, massage therapist, therapist, treatment practitioners]
  description: The therapists who give massages and other treatments
  categories: [staff_doctor]
- names: [instructors, class teachers, fitness instructors, trainers]
  description: The instructors who teach yoga and other classes
  categories: [staff_instructor]
- names: [stylist, hairdresser, stylists, hair stylist]
  description: The stylists and how skilled they are
  categories: [staff_master]
- names: [owner, proprietor, owners, salon owner]
  description: The owner and how they treat their customers
  categories: [staff_owner]
- names: [hair, haircut, hair services, hairdressing]
  description: Cutting, colouring and styling hair, by stylists or barbers
  categories: [procedure_beauty_hair, procedure_beauty_barber, staff_master]
- names: [nails, nail care, nail services, manicures and pedicures]
  description: Manicures, pedicures and any other work on nails
  categories: [procedure_beauty_nails*]
- names: [price, cost, prices, value for money, prices and offers]
  description: What treatments cost, including tips and discounts
  categories: [salon_price*]
- names: [staff, service, employees, customer service, personnel]
  description: The people who work there and the service they give
  categories: [staff*, procedure_beauty_barber]
- names: [practitioners, stylists and therapists, specialists, treatment providers]
  description: The stylists, barbers, therapists and instructors who treat customers
  categories: [staff_master, staff_doctor, staff_instructor, procedure_beauty_barber]
- names: [beauty treatments, beauty services, grooming, cosmetic services]
  description: Hair, nail, face and waxing treatments of any kind
  categories: [procedure_beauty*]
- names: [wellness, relaxation services, massage spa and fitness, wellbeing services]
  description: Massages, spa visits and exercise for relaxing
  categories: [procedure_relax*]
- names: [treatments, procedures, services offered, beauty and spa treatments]
  description: Any beauty or relaxation treatment that is offered
  categories: [procedure_*]
- names: [face and waxing, facials brows and waxing, skin services, esthetics]
  description: Facials, eyebrow shaping, waxing and similar skin treatments
  categories: [procedure_beauty_face, procedure_beauty_wax]
- names: [interior, inside of the salon, rooms and decor, indoor spaces]
  description: The rooms, furniture, bathing areas and decoration inside
  categories: [salon_interior*]
- names: [premises, surroundings, physical environment, facilities and atmosphere]
  description: The interior, equipment and atmosphere of the place
  categories: [salon_interior*, salon_equipment, salon_atmosphere, salon_additional]
- names: [food and drink, refreshments and meals, eating and drinking, food and beverage]
  description: The food and drinks at or near the place
  categories: [food*]
- names: [appointments and waiting, scheduling and waits, getting seen, booking and wait time]
  description: Getting an appointment and waiting to be seen
  categories: [experience_appontment, experience_wait]
- names: [getting there, location and parking, access, convenience of the location]
  description: Where the salon is and where to park
  categories: [salon_location, salon_parking]
