# Users review everyday phone apps (budgeting, recipes, comics, transit), in Japanese
- names: [ease of use, interface, usability, "使いやすさ", "操作性"]
  description: How easy the app is to understand and operate
  categories: [ui]
- names: [design, look, visual style, "デザイン", "見た目"]
  description: How attractive and readable the screens are
  categories: [des]
- names: [stability, bugs and crashes, reliability, "安定性", "不具合"]
  description: Whether the app runs without errors or crashes
  categories: [bug]
- names: [speed and battery, performance, lightness, "動作の軽さ", "速度・電池消費"]
  description: "Loading speed and drain on battery, data or storage"
  categories: [spd]
- names: [adverts, ads, interruptions, "広告", "広告の頻度"]
  description: How much advertising gets in the way
  categories: [ad]
- names: [pricing, subscription, in-app purchases, "課金", "料金"]
  description: "What is free, what costs money and whether it is fair"
  categories: [pay]
- names: [features, functions, what it can do, "機能", "機能の充実度"]
  description: Whether the tools users need are there and useful
  categories: [fn]
- names: [content, information quality, catalogue and accuracy, "コンテンツ", "情報の質"]
  description: "Amount and accuracy of titles, recipes or information"
  categories: [con]
- names: [account and data transfer, login, backup and sync, "ログイン・引き継ぎ", "データ同期"]
  description: Signing in and keeping data across devices
  categories: [acc]
- names: [support, developer response, being listened to, "サポート", "運営の対応"]
  description: How the makers answer questions and requests
  categories: [sup]
- names: [privacy, data safety, trust with personal data, "プライバシー", "個人情報の扱い"]
  description: Whether personal data feels safe
  categories: [pri]
- names: [overall, the app in general, recommendation, "総合評価", "アプリ全体"]
  description: A verdict on the app as a whole
  categories: [all]
- names: [technical quality, how it runs, app performance, "動作", "技術面"]
  description: Anything about how well the software runs
  categories: [bug, spd]
- names: [monetisation, ads and charges, business model, "収益化", "広告と課金"]
  description: Anything about how the app makes money
  categories: [ad, pay]
