# Buyers review clothes, snacks and household goods on a marketplace, in Chinese
- names: [product quality, workmanship, durability, "质量", "做工"]
  description: "商品的用料、做工、口感和耐用程度"
  categories: [zl]
- names: [as described, matches the listing, no colour difference, "描述相符", "与图片一致"]
  description: "实物是否与页面的图片和说明一致"
  categories: [ms]
- names: [size and fit, sizing, fit, "尺码", "合身程度"]
  description: "尺码是否标准，穿着或摆放是否合适"
  categories: [cm]
- names: [appearance, style, looks, "外观", "款式颜值"]
  description: "商品好不好看"
  categories: [wg]
- names: [authenticity, genuine goods, seller honesty, "正品保障", "诚信"]
  description: "是不是正品，商家是否诚实经营"
  categories: [zp]
- names: [dispatch and transit time, shipping speed, logistics, "物流速度", "发货快慢"]
  description: "从下单到收到货要多久"
  categories: [fh]
- names: [courier service, delivery person, doorstep delivery, "快递员", "配送服务"]
  description: "快递员的态度以及是否送货上门"
  categories: [kd]
- names: [packaging, protection in transit, wrapping, "包装", "包装保护"]
  description: "包装是否结实、整洁、保护到位"
  categories: [bz]
- names: [customer service, seller's replies, chat support, "客服", "客服态度"]
  description: "客服回复是否及时、耐心、专业"
  categories: [kf]
- names: [returns and refunds, after-sales, exchanges, "售后", "退换货"]
  description: "退货、换货、赔付是否顺利"
  categories: [sh]
- names: [price, value for money, discounts and freebies, "价格", "性价比"]
  description: "价格、优惠和赠品是否划算"
  categories: [jg]
- names: [overall, would buy again, shopping experience, "总体评价", "回购意愿"]
  description: "对这次购物的总的评价"
  categories: [zt]
- names: [the product, the item itself, goods, "商品", "宝贝本身"]
  description: "与商品本身有关的所有方面"
  categories: [zl, ms, cm, wg]
- names: [delivery, shipping, logistics overall, "物流", "快递"]
  description: "与寄送有关的所有方面"
  categories: [fh, kd, bz]
