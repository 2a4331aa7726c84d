# Bookkeepers and small employers comment on their payroll software
- names: [pay accuracy, correct calculations, getting wages right, Calculation errors]
  description: Whether pay and deductions are worked out correctly
  categories: [calc]
- names: [compliance, tax filing, staying legal, Statutory submissions]
  description: Filing with the authorities and keeping up with rules
  categories: [comply]
- names: [payment timing, staff paid on time, direct deposit speed, Pay day punctuality]
  description: Whether money reaches employees when it should
  categories: [ontime]
- names: [employee self-service, staff portal, payslip access, Employee app]
  description: What employees can see and do for themselves
  categories: [self]
- names: [leave tracking, holidays, time off, Absence & PTO]
  description: Recording and approving holiday and sickness
  categories: [leave]
- names: [pensions, retirement contributions, benefits admin, Pension & benefits]
  description: Handling pension and benefit schemes
  categories: [pens]
- names: [reports, reporting, payroll summaries, Reports & exports]
  description: Reports and exports from the payroll
  categories: [rep]
- names: [ease of use, simplicity, user friendliness, Navigation & workflow]
  description: How easy the software is to operate
  categories: [ease]
- names: [correcting mistakes, forgiveness, making amendments, Reversals / re-runs]
  description: How easily an error can be put right after the fact
  categories: [undo]
- names: [peace of mind, confidence, stress, Feeling reassured]
  description: Whether the user feels calm or anxious about payroll
  categories: [calm]
- names: [confidentiality, privacy, access control, Data protection]
  description: Whether pay data is seen only by the right people
  categories: [priv]
- names: [support, helpline, customer service, Help & advice]
  description: Help from the vendor's staff
  categories: [supp]
- names: [cost, fees, value for money, Subscription price]
  description: What the software costs
  categories: [cost]
- names: [overall, software in general, would recommend, Overall rating]
  description: A verdict on the software as a whole
  categories: [all]
- names: [core payroll, running payroll correctly, Pay run outcomes]
  description: Paying the right amounts on time and lawfully
  categories: [calc, comply, ontime]
- names: [HR features, employee extras, HR add-ons]
  description: Functions beyond the pay run itself
  categories: [self, leave, pens]
