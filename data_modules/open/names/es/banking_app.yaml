# Customers review a bank's mobile app in an app store, in Spanish
- names: [ease of use, usability, navigation and design, facilidad de uso, "diseño"]
  description: "Lo fácil y claro que resulta manejar la aplicación"
  categories: [uso]
- names: [login, signing in, Access & verification, acceso, "inicio de sesión"]
  description: "Entrar con clave, huella o código de verificación"
  categories: [acceso]
- names: [stability, crashes and speed, reliability, estabilidad, rendimiento]
  description: "Si la aplicación va fluida, se cierra o se cae"
  categories: [estab]
- names: [payments and transfers, sending money, paying bills, transferencias, pagos]
  description: "Enviar dinero, pagar recibos y pagar con el móvil"
  categories: [pagos]
- names: [card management, cards, card controls, tarjetas, "gestión de tarjetas"]
  description: "Pedir, activar, bloquear y limitar las tarjetas"
  categories: [tarj]
- names: [security, feeling protected, fraud protection, seguridad, "protección contra fraudes"]
  description: "Si el dinero y los datos están a salvo"
  categories: [segur]
- names: [fees, charges, cost of banking, comisiones, costes]
  description: Lo que el banco cobra por cuentas y operaciones
  categories: [comis]
- names: [customer support, getting help, help chat, "atención al cliente", soporte]
  description: "La ayuda recibida por chat, teléfono o gestor"
  categories: [aten]
- names: [money insights, keeping track of spending, statements and savings tools, control de gastos, movimientos y ahorro]
  description: "Consultar movimientos, presupuestos y herramientas de ahorro"
  categories: [control]
- names: [notifications, alerts, messages and ads, notificaciones, avisos y publicidad]
  description: "Alertas y mensajes comerciales que envía la aplicación"
  categories: [avisos]
- names: [app in general, overall rating, general satisfaction, "valoración general", la app en conjunto]
  description: "Un juicio sobre la aplicación en su conjunto"
  categories: [gen]
- names: [how the app works, technical quality, app experience, funcionamiento, experiencia de uso]
  description: "Todo lo relativo al funcionamiento técnico y al manejo"
  categories: [uso, acceso, estab]
- names: [features, banking functions, what you can do, funciones, operativa]
  description: "Todo lo que se puede hacer con la aplicación"
  categories: [pagos, tarj, control]
