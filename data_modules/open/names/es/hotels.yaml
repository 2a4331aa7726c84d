# Guests review hotels after a stay, in Spanish
- names: [cleanliness, housekeeping, room hygiene, limpieza, higiene]
  description: "Lo limpios que están la habitación y los espacios comunes"
  categories: [limp]
- names: [sleep quality, rest, beds and quiet, descanso, "calidad del sueño"]
  description: Si camas y silencio permiten dormir bien
  categories: [sueno]
- names: [room, room size and equipment, Room / bathroom, "habitación", equipamiento del cuarto]
  description: "Tamaño, decoración, vistas y dotación de habitación y baño"
  categories: [hab]
- names: [maintenance, things working, state of repair, mantenimiento, "averías"]
  description: "Si las cosas funcionan y están bien conservadas"
  categories: [mant]
- names: [staff, helpfulness, feeling looked after, personal, "atención al cliente"]
  description: "Amabilidad y disposición de los empleados"
  categories: [pers]
- names: [check-in and check-out, arrival, booking handling, entrada y salida, registro]
  description: "Trámites de reserva, llegada y salida"
  categories: [check]
- names: [breakfast and meals, hotel food, buffet, desayuno, "restauración"]
  description: La comida y bebida que sirve el hotel
  categories: [des]
- names: [location, position, getting around, "ubicación", "cercanía"]
  description: "Lo bien situado y comunicado que está el hotel"
  categories: [ubi]
- names: [facilities, pool and spa, amenities, instalaciones, piscina y zonas comunes]
  description: "Piscina, spa, gimnasio, garaje y otros espacios compartidos"
  categories: [inst]
- names: [value for money, rates, extra charges, precio, "relación calidad-precio"]
  description: Si la estancia vale lo que se paga
  categories: [precio]
- names: [the stay overall, would recommend, general opinion, estancia en general, "opinión global"]
  description: Un juicio sobre el hotel en su conjunto
  categories: [gen]
- names: [accommodation, the room and its comfort, lodging, alojamiento, confort]
  description: "Todo lo relativo a la habitación y su comodidad"
  categories: [sueno, hab, mant]
- names: [service, reception and staff, guest service, servicio, "recepción"]
  description: Todo lo relativo al trato y las gestiones
  categories: [pers, check]
