# Locals comment on a developer's proposal for an onshore wind farm
- names: [visual impact, landscape, Landscape & visual amenity, how it will look]
  description: How the turbines would look in the landscape
  categories: [view]
- names: [noise, turbine hum, Acoustic impact, peace and quiet]
  description: Sound from the turbines
  categories: [noise]
- names: [shadow flicker, flashing lights, Flicker & aviation lighting, light nuisance]
  description: Moving shadows by day and warning lights by night
  categories: [flick]
- names: [wildlife, birds and bats, Ecology & habitats, nature]
  description: "Effects on animals, plants and peat"
  categories: [wild]
- names: [climate, clean energy, Carbon reduction, tackling global warming]
  description: Contribution to cutting emissions
  categories: [clim]
- names: [energy security, reliable power, Supply & intermittency, keeping the lights on]
  description: Whether it gives dependable home-grown electricity
  categories: [secure]
- names: [jobs, local employment, Economic benefit / supply chain, work for locals]
  description: Work and contracts the project would bring
  categories: [jobs]
- names: [tourism, visitors, Recreation & visitor economy, holiday trade]
  description: "Effects on visitors, walkers and holiday businesses"
  categories: [tour]
- names: [house prices, property values, Residential value, selling my home]
  description: Effect on what nearby homes are worth
  categories: [prop]
- names: [community benefit, fair share, Community fund & bill discounts, what locals get back]
  description: Whether local people share fairly in the gains
  categories: [fund]
- names: [construction traffic, building disruption, Haulage & site works, lorries]
  description: Disturbance while the wind farm is built
  categories: [build]
- names: [water, flooding and springs, Hydrology, private water supplies]
  description: "Effects on springs, streams and flood risk"
  categories: [water]
- names: [decommissioning, end of life, Site restoration, removing the turbines]
  description: What happens when the turbines wear out
  categories: [end]
- names: [trust in developer, honesty, Developer engagement, being told the truth]
  description: Whether the developer is open and listens
  categories: [trust]
- names: [overall stance, proposal in general, Support / objection, the project as a whole]
  description: Support for or objection to the whole proposal
  categories: [gen]
- names: [residential amenity, living near turbines, Nuisance to neighbours]
  description: What people nearby would see and hear
  categories: [noise, flick, view]
- names: [economic effects, money and livelihoods, Socio-economics]
  description: Any financial gain or loss locally
  categories: [jobs, tour, prop, fund]
