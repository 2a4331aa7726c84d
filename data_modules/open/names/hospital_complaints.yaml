# Letters and emails to a hospital's complaints office
- names: [overall, the hospital in general, general dissatisfaction, Overall care]
  description: A verdict on the hospital as a whole
  categories: [all]
- names: [diagnosis, missed or wrong diagnosis, diagnostic error, Diagnosis & tests]
  description: Whether the condition was correctly identified
  categories: [dx]
- names: [medication, drug errors, medicines given, Prescribing & administration]
  description: Whether the right medicines were given correctly
  categories: [drug]
- names: [surgery, operation outcome, surgical error, Surgical treatment]
  description: How an operation was performed
  categories: [surg]
- names: [basic care, neglect, help with eating and washing, Fundamentals of nursing]
  description: "Help with food, drink, washing and turning"
  categories: [neg]
- names: [patient safety, falls, supervision, Falls & accidents]
  description: Protecting patients from falls and injury
  categories: [fall]
- names: [consent, permission, informed agreement, Consent to treatment]
  description: Whether agreement was properly sought
  categories: [cons]
- names: [staff attitude, rudeness, behaviour of staff, Values & behaviours]
  description: How staff spoke and behaved
  categories: [att]
- names: [discrimination, equal treatment, prejudice, Equality]
  description: "Treatment according to race, age, disability or the like"
  categories: [disc]
- names: [communication with relatives, informing family, next of kin contact, Family communication]
  description: Whether relatives were told what they needed
  categories: [fam]
- names: [delays, cancelled operations, waiting for treatment, Waiting times]
  description: Waits for and cancellations of treatment
  categories: [delay]
- names: [discharge, being sent home, unsafe discharge, Discharge & transfer]
  description: How and when the patient was sent home
  categories: [dis]
- names: [records, accuracy of notes, data protection, Medical records]
  description: "Whether notes are accurate, available and confidential"
  categories: [rec]
- names: [lost property, belongings, valuables, Patient property]
  description: Care of the patient's possessions
  categories: [prop]
- names: [accountability, apology, owning mistakes, Openness & learning]
  description: Whether the hospital admits fault and changes
  categories: [acct]
- names: [complaint handling, response to my complaint, complaints process, Timeliness of complaint reply]
  description: How promptly and fully the complaint is dealt with
  categories: [proc]
- names: [clinical treatment, medical care, Clinical errors]
  description: The medical treatment itself
  categories: [dx, drug, surg]
- names: [handling of concerns, redress, After the complaint]
  description: How the hospital responds once a problem is raised
  categories: [acct, proc]
