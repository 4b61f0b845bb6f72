### What each page of a picture book asks.

errand =
    { $errand ->
       *[apple] Aide le Hérisson à trouver la pomme.
        [home] Ramène le Loir à sa chaumière.
        [hive] Ramène l’abeille à la ruche.
        [strawberry] L’escargot a senti une fraise !
        [tea] Le Blaireau est en retard pour le thé !
        [tulips] Guide le papillon jusqu’aux tulipes.
        [cheese] Guide la Microsouris jusqu’au fromage.
        [cake] C’est l’anniversaire du Renard. Trouve le gâteau !
        [key] Aide le Loir à retrouver la clé.
        [honey] Où le Blaireau a-t-il laissé le miel ?
        [sunflowers] Vole avec l’abeille jusqu’aux tournesols.
        [can] Le Hérisson a besoin de l’arrosoir.
        [carrot] Glisse avec l’escargot jusqu’à la carotte.
        [well] Emmène le Hibou au puits des souhaits.
        [roses] Montre au papillon le chemin des roses.
        [umbrella] Il pleut ! Mène la Microsouris au parapluie.
        [snowman] Emmène le rouge-gorge voir le bonhomme de neige.
        [mitten] Le Loir a perdu une moufle !
        [sledge] Cours avec le Renard jusqu’à la luge.
        [cocoa] Brr ! Le Hérisson veut un chocolat chaud.
        [present] Il y a un cadeau pour le Blaireau !
        [fir] Vole avec le Hibou jusqu’au sapin enneigé.
        [boat] Aide la Microsouris à rejoindre le bateau.
        [fish] Le Minotaure veut nourrir le poisson.
        [wool] Aide le Minotaure à trouver sa pelote.
        [crown] Guide le Loir jusqu’à la couronne d’or.
        [urn] Qu’y a-t-il dans le vase ? Emmène le Renard.
        [tortoise] L’escargot rend visite à la tortue.
        [kite] Le cerf-volant du Hérisson s’est envolé !
        [friend] Le Minotaure est seul. Amène-lui un ami.
        [balloon] En route ! Mène le Blaireau à la montgolfière.
        [lavender] Guide l’abeille jusqu’à la lavande.
        [acorn] Trouve un gland pour le dîner du Loir.
        [nest] Aide le rouge-gorge à retrouver son nid.
        [cub] Ramène le petit Renard à sa maman.
        [pumpkin] Fais rouler le Hérisson jusqu’à la citrouille.
        [picnic] Quelle faim ! Emmène le Blaireau au pique-nique.
        [toadstools] Cache l’escargot sous les champignons.
        [orchard] Envoie la Microsouris au pommier.
        [pond] Le Renard a soif. Trouve la mare !
        [lamp] Aide le Loir à allumer la lanterne.
        [book] Le Hibou veut une histoire du soir.
        [moon] Emmène le Renard dire bonsoir à la lune.
        [star] Aide le Hérisson à attraper une étoile filante.
        [sleeper] Va sans bruit jusqu’au Blaireau endormi.
        [lantern] Guide le papillon jusqu’au lampion.
        [yew] Ramène le Hibou chez lui, dans le vieil if.
        [cousin] Aide les deux loirs à se retrouver.
    }
