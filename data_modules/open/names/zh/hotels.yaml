# Travellers review hotels and homestays on a booking site, in Chinese
- names: [hygiene, cleanliness, housekeeping, "卫生", "清洁程度"]
  description: "房间、床品和公共区域是否干净"
  categories: [ws]
- names: [soundproofing, noise, quietness, "隔音", "安静程度"]
  description: "住着是否安静，会不会被吵到"
  categories: [gy]
- names: [room and bed, room comfort, space and view, "房间", "房间舒适度"]
  description: "房间的大小、装修、景观和床的舒适度"
  categories: [fj]
- names: [equipment, in-room fittings, "air conditioning, water and wifi", "设施设备", "硬件"]
  description: "空调、热水、网络、电梯等是否好用"
  categories: [ss]
- names: [service, staff helpfulness, feeling cared for, "服务", "员工态度"]
  description: "员工是否热情、周到、肯帮忙"
  categories: [fw]
- names: [check-in and check-out, booking procedures, deposits and invoices, "入住退房", "手续办理"]
  description: "预订、入住、退房、押金和发票是否顺利"
  categories: [rz]
- names: [breakfast, dining, hotel food, "早餐", "餐饮"]
  description: "酒店提供的餐食的品种和味道"
  categories: [zc]
- names: [location, transport, what is nearby, "位置", "交通便利性"]
  description: "离车站、景点和商圈是否方便"
  categories: [wz]
- names: [family friendliness, travelling with children, kids' facilities, "亲子", "带娃体验"]
  description: "是否适合带孩子入住"
  categories: [qz]
- names: [safety and privacy, security, peace of mind, "安全感", "隐私安全"]
  description: "住客的人身、财物和隐私是否有保障"
  categories: [aq]
- names: [value for money, room rate, price, "性价比", "房价"]
  description: "房费和其他收费是否划算"
  categories: [jg]
- names: [overall, would stay again, general impression, "整体评价", "总体印象"]
  description: "对整次入住的总的评价"
  categories: [zt]
- names: [the room overall, accommodation, living conditions, "客房", "住宿条件"]
  description: "与客房本身有关的所有方面"
  categories: [gy, fj, ss]
- names: [front desk and service, staff, guest handling, "前台与服务", "接待"]
  description: "与员工和手续有关的所有方面"
  categories: [fw, rz]
