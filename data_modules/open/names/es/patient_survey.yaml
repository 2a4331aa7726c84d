# Patients comment in a hospital and health centre satisfaction survey, in Spanish
- names: [kindness, staff attitude, dignity and respect, trato humano, amabilidad]
  description: "Calidez, respeto y cortesía hacia el paciente"
  categories: [trato]
- names: [being listened to, being taken seriously, involvement in decisions, escucha, sentirse escuchado]
  description: Si se atiende a lo que el paciente dice y prefiere
  categories: [escucha]
- names: [information, explanations, Information & guidance, "información", claridad de las explicaciones]
  description: "Lo que se explica sobre diagnóstico, tratamiento y alta"
  categories: [info]
- names: [clinical competence, quality of treatment, medical skill, competencia profesional, eficacia del tratamiento]
  description: "Acierto y pericia en el diagnóstico y la cura"
  categories: [comp]
- names: [pain relief, pain control, physical comfort, control del dolor, alivio]
  description: Si el dolor se evita o se calma a tiempo
  categories: [dolor]
- names: [getting an appointment, waiting lists, access, citas, lista de espera]
  description: "Facilidad y plazo para conseguir consulta, prueba u operación"
  categories: [cita]
- names: [waiting on the day, punctuality, time in the waiting room, tiempo de espera, puntualidad]
  description: Lo que se espera una vez en el centro
  categories: [espera]
- names: [staffing levels, enough staff, staff availability, falta de personal, "dotación de plantilla"]
  description: Si hay suficientes profesionales para atender
  categories: [plant]
- names: [privacy, confidentiality, modesty, intimidad, confidencialidad]
  description: Respeto al pudor y a los datos del paciente
  categories: [intim]
- names: [facilities and cleanliness, premises, ward environment, instalaciones, limpieza y confort]
  description: "Estado, limpieza y comodidad de salas y habitaciones"
  categories: [inst]
- names: [meals, hospital food, catering, comida, "menús"]
  description: Lo que se da de comer durante el ingreso
  categories: [comida]
- names: [overall care, general satisfaction, experience as a whole, "satisfacción general", "atención en conjunto"]
  description: "Un juicio sobre toda la atención recibida"
  categories: [gen]
- names: [communication, relationship with staff, bedside manner, "comunicación", "relación con el paciente"]
  description: "Todo lo relativo a cómo se habla con el paciente"
  categories: [trato, escucha, info]
- names: [delays, waiting, timeliness, demoras, esperas]
  description: Cualquier espera para ser atendido
  categories: [cita, espera]
