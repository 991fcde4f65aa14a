"""The user's lists for BootCaT-M: 100 phrases a subject, model-written before any scoring."""

_LISTS = {
    "Science": """
        atom, molecule, electron, proton, neutron, nucleus, isotope, ion, chemical reaction,
        periodic table, acid, compound, oxygen, hydrogen, carbon, nitrogen, catalyst, solution,
        crystal, metal, energy, force, mass, velocity, acceleration, gravity, momentum, friction,
        pressure, temperature, heat, radiation, wavelength, frequency, magnetic field,
        electric current, quantum mechanics, relativity, particle, light, cell, membrane, protein,
        enzyme, gene, chromosome, DNA, mutation, evolution, natural selection, species, genus,
        organism, bacteria, virus, fungus, photosynthesis, respiration, metabolism, reproduction,
        mammal, bird, reptile, amphibian, insect, fish, plant, seed, habitat, ecosystem, predator,
        fossil, extinction, tissue, blood, hormone, immune system, nervous system, disease,
        infection, planet, star, galaxy, orbit, solar system, telescope, comet, universe,
        atmosphere, mineral, experiment, hypothesis, theory, measurement, laboratory, density,
        liquid, gas, solid, equilibrium
    """,
    "Geography": """
        continent, country, capital city, population, border, province, region, district, island,
        peninsula, archipelago, coast, bay, gulf, strait, ocean, sea, lake, river, tributary,
        delta, estuary, waterfall, basin, valley, canyon, mountain range, summit, plateau, plain,
        desert, savanna, rainforest, tundra, glacier, volcano, earthquake, plate tectonics,
        erosion, sediment, limestone, granite, soil, wetland, coral reef, climate, rainfall,
        monsoon, drought, flood, hurricane, tropical storm, wind, humidity, latitude, longitude,
        equator, elevation, sea level, square kilometres, map, census, ethnic group, migration,
        official language, urban, rural, suburb, metropolitan area, town, village, settlement,
        port, harbour, airport, railway, highway, agriculture, fishing, mining, industry, tourism,
        exports, economy, natural resources, national park, world heritage site, territory, state,
        county, municipality, Africa, Asia, Europe, North America, South America, Antarctica,
        Pacific, Atlantic, Mediterranean
    """,
    "History": """
        empire, kingdom, dynasty, republic, colony, civilization, monarchy, emperor, king, queen,
        pharaoh, pope, throne, reign, succession, coronation, nobility, peasant, feudalism, slavery,
        war, battle, siege, invasion, conquest, rebellion, revolution, civil war, army, navy, fleet,
        cavalry, infantry, artillery, troops, general, campaign, surrender, casualties, armistice,
        treaty, alliance, independence, constitution, parliament, president, prime minister,
        assassination, exile, occupation, resistance, crusade, reformation, renaissance,
        enlightenment, industrial revolution, middle ages, antiquity, bronze age, iron age,
        neolithic, archaeology, excavation, inscription, manuscript, chronicle, historian, temple,
        tomb, castle, fortress, trade route, expedition, plague, famine, ancient Egypt,
        ancient Greece, Roman Empire, Byzantine, Ottoman, Viking, Mongol, Norman, Napoleon,
        British Empire, First World War, Second World War, Cold War, Soviet Union, Nazi, communism,
        nationalism, imperialism, Great Depression, century, tribe, church, law, taxation, reform
    """,
}

PHRASES = {
    subject: [phrase.strip() for phrase in text.split(",")] for subject, text in _LISTS.items()
}
