# Tablut auf Deutsch. $side ist "attackers" oder "defenders".
# $pointer ist in jedem Text "touch" oder "mouse".

language-name = Deutsch
game-title = Tablut

## Die Spieler

side = { $side ->
    [attackers] Angreifer
   *[defenders] Verteidiger
}
player = Spieler { $number }
player-you = Du
player-computer = { $name }, Stufe { $level }
taken = { $side ->
    [attackers] { $count ->
        [one] Ein Wächter geschlagen
       *[other] { $count } Wächter geschlagen
    }
   *[defenders] { $count ->
        [one] Ein Angreifer geschlagen
       *[other] { $count } Angreifer geschlagen
    }
}

## Der Stand der Partie

to-move = { side } am Zug
your-move = Du bist am Zug
thinking = { $name } überlegt
goal = { $side ->
    [attackers] { $ring ->
        [off] Fange den König.
        [all] Fange den König oder kreise alle ein.
       *[king] Fange den König oder kreise ihn ein.
    }
   *[defenders] { $goal ->
        [corner] Bring den König in eine Ecke.
       *[edge] Bring den König auf ein Randfeld.
    }
}
repeated = Diese Stellung gab es schon. Beim { $count ->
    [3] dritten
   *[other] { $count }.
} Mal { $repetition ->
    [defenders] verlieren die Verteidiger.
    [loses] verliert, wer sie herbeiführt.
    [wins] gewinnt, wer sie herbeiführt.
   *[draw] ist es remis.
}
raichi = Raichi! { $turn }
raichi-detail = { $side ->
    [attackers] Der König hat freie Bahn. Versperre sie.
   *[defenders] Freie Bahn: Zieh { $goal ->
        [corner] in die Ecke
       *[edge] zum Rand
    } und gewinne.
}
tuichu = Tuichu! { $turn }
tuichu-detail = { $side ->
    [attackers] Der König hat mehrere freie Wege.
   *[defenders] Freie Wege: Zieh { $goal ->
        [corner] in die Ecke
       *[edge] zum Rand
    } und gewinne.
}
raichi-seen = Der König hat freie Bahn { $goal ->
    [corner] in die Ecke
   *[edge] zum Rand
}.
tuichu-seen = Der König hat mehrere freie Wege.
looking-back = Rückblick: { $shown } von { $all }
looking-back-hint = { $pointer ->
    [touch] Ein Tippen
   *[mouse] Ein Klick
} aufs Brett führt zur Partie zurück.
no-moves-yet = { $pointer ->
    [touch] Tippe
   *[mouse] Klicke
} eine Figur an oder ziehe sie.
no-comment = Hierzu gibt es keinen Kommentar.

## Der letzte Zug. $piece ist "king", "guard" oder "attacker".

last-none = Es wurde noch nicht gezogen.
last-move = { $piece ->
    [king] König
    [guard] Wächter
   *[attacker] Angreifer
} { $from } nach { $to }
last-takes-one = { $move }, schlägt { $last }
last-takes-several = { $move }, schlägt { $others } und { $last }
last-the-king = den König

## Das Ergebnis

result-win = Die { side } gewinnen
result-you-win = Du gewinnst!
result-computer-wins = { $name } gewinnt
result-draw = Remis
result-first-win = Dein erster Sieg gegen { $name } auf dieser Seite.
result-held-out = { $met ->
    [1] Aber dein Ziel von { $goal } Zügen ist erreicht: Es waren { $made }.
   *[0] Du hast { $made } von { $goal } Zügen durchgehalten.
}
result-next = Weiter: { $name }
result-again = Noch einmal
ended-escape = Der König ist entkommen.
ended-capture = Der König ist gefangen.
ended-encirclement = Der König ist eingekreist und kann nicht mehr entkommen.
ended-no-moves = Die { side } können nicht mehr ziehen.
ended-repetition = Dieselbe Stellung kam { $count ->
    [2] zweimal
    [3] dreimal
   *[other] { $count } Mal
} vor.
ended-fort = Der König hält eine uneinnehmbare Randfestung.
ended-time = Die { side } haben die Zeit überschritten.
ended-forfeit = Die { side } haben regelwidrig gezogen.
ended-resignation = Die { side } haben aufgegeben.
ended-agreement = Beide Spieler haben sich geeinigt.
ended-as-recorded = So steht es in der Aufzeichnung.

## Schaltflächen

rules = Regeln
settings = Einstellungen
show-start = Anfang der Partie
show-previous = Voriger Zug
show-next = Nächster Zug
show-present = Letzter Zug
undo = Rückgängig
redo = Wiederholen
hint = Tipp
pause = Pause
resume = Weiter
turn-board = Drehen
offer-draw = Remis
resign = Aufgeben
new-game = Neue Partie
rematch = Revanche
swap-sides = Seiten tauschen
close = Schließen
dismiss = Verstanden
fold-away = Vorerst ausblenden
keep-playing = Weiterspielen

## Rückfragen

new-game-question = Diese Partie läuft noch. Unter „Partien“ kannst du sie fortsetzen.
new-game-confirm = Spielen
resign-title = Aufgeben?
resign-question = Wer aufgibt, verliert die Partie. Welche Seite gibt auf?
resign-question-computer = Wenn du aufgibst, gewinnt der Computer diese Partie.
resign-confirm = Ich gebe auf
resign-side = Die { side }
draw-title = Remis vereinbaren?
draw-question = Wenn beide zustimmen, endet die Partie unentschieden.
draw-confirm = Einverstanden

## Der Computer. $name ist der Name seiner Stufe.

invitation = Gegen den Computer
invitation-learn = Spielen lernen
invitation-detail = { $side ->
    [attackers] Jage den König. { $name } verteidigt ihn, auf Stufe { $level } von 8.
   *[defenders] Bring den König in Sicherheit. { $name } greift an, auf Stufe { $level } von 8.
}
invitation-friend = Ihr seid zu zweit? Dann zieht einfach einen Angreifer.
welcome = { $back ->
    [1] Willkommen zurück
   *[0] Willkommen
}
welcome-detail = Im Brettspiel der Wikinger bricht ein König mit seinen Wächtern zum Rand aus, und doppelt so viele Angreifer wollen ihn fangen.
welcome-go-on = Weiterlernen
welcome-lesson = Lektion { $number } von { $all }: { $title }
company-computer = Computer
company-friend = Zu zweit
company-watch = Zuschauen
company-friend-detail = Zwei Menschen ziehen abwechselnd an diesem Bildschirm. Meist hat es eine Seite leichter; gerecht wird es mit einem Match.
side-aim = { $side ->
    [attackers] Fange den König
   *[defenders] Rette den König
}
level = Stufe
level-name = { $level ->
    [1] Ziegenhirtin
    [2] Fischer
    [3] Händlerin
    [4] Skalde
    [5] Seefahrerin
    [6] Huskarl
    [7] Jarl
   *[8] Norne
}
level-detail = { $level ->
    [1] Ist neu im Spiel und denkt an ihre Ziegen. Gut für den Anfang.
    [2] Schlägt, was er kriegen kann, und übersieht so manche Drohung.
    [3] Mag ein Schnäppchen lieber als einen Plan. Sieht die meisten Drohungen.
    [4] Kennt die alten Kniffe und patzt nur ab und zu.
    [5] Übersieht keine Drohung und rechnet ein paar Züge voraus.
    [6] Ein erfahrener Kämpfer, der jeden lockeren Zug bestraft.
    [7] Plant weit voraus. Nur wenige sind einem Jarl gewachsen.
   *[8] Sieht dein Schicksal vor dir selbst und spielt mit voller Kraft.
}
hint-coming = Der beste Zug wird gesucht …
hint-move = Tipp: Versuch { $from } nach { $to }
hint-quiet = Das gewinnt nichts sofort, ergibt aber die beste Stellung.
premove = Dein nächster Zug wartet: { $from } nach { $to }. { $pointer ->
    [touch] Ein Tippen
   *[mouse] Ein Klick
} aufs Brett verwirft ihn.
paused = Angehalten
paused-detail = Die Partie wartet, bis es weitergeht.
draw-offer-title = Remis anbieten?
draw-offer-question = Wenn der Computer annimmt, endet die Partie unentschieden.
draw-offer-confirm = Remis anbieten
draw-offered = Du hast Remis angeboten.
draw-declined = { $name } lehnt das Remis ab
draw-too-early = „Wir fangen doch erst an.“ Du bist am Zug.
draw-play-on = „Ich stehe gut.“ Du bist am Zug.

## Die Gegner. $wins ist 0 für keinen Sieg, 1 für irgendeinen und 2 für einen ohne Hilfe.

ladder = Gegner
ladder-play = Gegen { $name }
ladder-marks = Die beiden Figuren stehen für deine Seiten. Ein Stern ist ein Sieg ohne Tipp, Zurücknahme und Analyse, ein Haken jeder andere Sieg.
ladder-badge = { $name }: mit den { $side ->
    [attackers] Angreifern
   *[defenders] Verteidigern
} { $wins ->
    [0] noch nicht besiegt
    [1] besiegt
   *[2] ohne Hilfe besiegt
}
ladder-results = Deine Ergebnisse
ladder-no-results = Hier werden deine Partien gegen den Computer gezählt.
ladder-columns = Die Zahlen sind deine Siege, Remis und Niederlagen gegen den Computer.

## Die Seite, die fast nie gewinnt. $met ist 1, sobald das Ziel erreicht ist.

hard-side = Das ist die schwere Seite: Nach diesen Regeln gewinnen die { $side ->
    [attackers] Angreifer
   *[defenders] Verteidiger
} gegen Gleichstarke fast nie. Dein Ziel: Halte { $goal } Züge durch. Gerechter wird es so:
hard-side-match = Beide Seiten spielen
hard-side-fair = { $rules } wählen
hard-side-goal = { $met ->
    [1] Du hast { $goal } Züge durchgehalten. Wie weit kommst du?
   *[0] Die schwere Seite. Halte { $goal } Züge durch. Bisher: { $made }.
}

## Die Regeln der nächsten Partie

done = Fertig
name-own = Dein Name
name-of-side = { $side ->
    [attackers] Name Angreifer
   *[defenders] Name Verteidiger
}
sets-title = Regelwerk
sets-first = Beliebt
sets-board = { $size }×{ $size }
sets-own = Deine eigenen
sets-fair = Neu im Spiel, und es soll gerecht zugehen? Nimm { $rules }.
sets-source = Gezählt sind die Partien zwischen Menschen auf aagenielsen.dk bis September 2026. Ein gerechtes Spiel hat 50 %.
set-players = { $name ->
    [classic] Die Vorgabe dieses Spiels.
    [saami] Das Tablut der World Tafl Federation.
    [ashton] Von Programmen in Bologna gespielt.
    [copenhagen] Am meisten gespielt: { $games } Partien.
    [tablut-w] Weltmeisterschaften 2022 bis 2025.
    [tablut-2026] Weltmeisterschaft 2026.
    [lewis-cross] Weltmeisterschaften seit 2023.
    [market] Für Neulinge gemacht.
    [sea-battle] Zahlen gibt es nur für die im Kreis.
   *[other] { $games } Partien verzeichnet.
}
balance-people = Unter Menschen holen die Verteidiger { $score } %.
set-name = { $name ->
    [saami] Samisches Tablut
    [ashton] Ashton-Tablut
    [sea-battle] Seeschlacht
    [brandubh] Brandubh
    [fetlar] Fetlar
    [copenhagen] Kopenhagen
    [tawlbwrdd] Tawlbwrdd
    [tablut-w] Tablut-w
    [tablut-2026] Tablut 2026
    [market] Markt-Hnefatafl
    [sea-battle-circle] Seeschlacht im Kreis
    [brandubh-walker] Walkers Brandubh
    [brandubh-2-5w] Brandubh 2.5W
    [lewis-cross] Lewis-Kreuz
    [simple-tafl] Einfaches Tafl
    [old-hnefatafl] Altes Hnefatafl
    [house] Hausregeln
   *[classic] Klassisch
}
set-detail = { $name ->
    [saami] Fern vom Thron fangen zwei Angreifer den König, und der leere Thron ist feindlich.
    [ashton] Gesperrte Lager helfen beim Schlagen. Zwei fangen den König, die Verteidiger beginnen.
    [sea-battle] Kein Thron, und der König schlägt nicht. Es braucht vier, um ihn zu fangen.
    [brandubh] Klein und schnell, auf 7×7. Der König muss in eine Ecke, und zwei fangen ihn.
    [fetlar] Hnefatafl auf 11×11. Ein starker König strebt in eine Ecke.
    [copenhagen] Fetlar mit Schildwall und Randfestung, ohne Remis durch Wiederholung.
    [tawlbwrdd] Die samischen Regeln auf 11×11, mit anderthalbmal so vielen Figuren.
    [tablut-w] Samisches Tablut, aber die Verteidiger beginnen. Fern vom Thron fangen zwei den König.
    [tablut-2026] Tablut-w mit einem Thron, der nur Angreifern den Weg sperrt und nur ihnen feindlich ist.
    [market] Kein Thron und kein Ring, und zwei Angreifer fangen den König überall.
    [sea-battle-circle] Die Seeschlacht, mit einer Aufstellung im Kreis.
    [brandubh-walker] Brandubh mit harmlosem Thron, auf dem auch zwei den König fangen.
    [brandubh-2-5w] Brandubh, aber die Verteidiger beginnen, und nur der König überquert den Thron.
    [lewis-cross] Tawlbwrdd mit einer Aufstellung im Kreuz. Die Verteidiger beginnen.
    [simple-tafl] Der König strebt zum Rand von 11×11. Kein Thron, und zwei fangen ihn.
    [old-hnefatafl] Fetlar mit einem König, der sich auch am Rand fangen lässt.
   *[classic] Der König strebt zum Rand, und es braucht vier, um ihn zu fangen. Gut für den Anfang.
}
set-detail-house = Deine eigenen, auf { $size }×{ $size }. Der König strebt { $goal ->
    [corner] in eine Ecke
   *[edge] zum Rand
}, und { $captors } Angreifer fangen ihn.
balance = Unter Computern { $leaning ->
    [defenders-always] siegen fast immer die Verteidiger
   *[defenders] siegen öfter die Verteidiger
    [attackers-always] siegen fast immer die Angreifer
}.
house-open = Gewählte Regeln abwandeln
house-title = Hausregeln
house-name = Name dieser Regeln
house-delete = Diese Regeln löschen
house-first-move = Wer beginnt
house-king = Der König
house-goal = Sein Ziel
house-goal-edge = Der Rand
house-goal-corner = Eine Ecke
house-captors = So viele Angreifer fangen ihn
house-captors-beside = Neben dem Thron
house-captors-on = Auf dem Thron
house-armed = Er schlägt wie ein Wächter
house-board = Das Brett
house-throne = Es gibt einen Thron
house-return = Der König darf auf ihn zurück
house-crossing = Figuren dürfen ihn überqueren
house-crossing-attackers = Das gilt auch für die Angreifer
house-hostile-throne = Der leere Thron hilft, Soldaten zu schlagen
house-hostile-throne-king = Der leere Thron hilft, den König zu fangen
house-hostile-corners = Die Ecken helfen beim Schlagen
house-hostile-edge = Der Rand hilft, Soldaten zu schlagen
house-hostile-edge-king = Der Rand hilft, den König zu fangen
house-shieldwall = Ein Schildwall fällt als Ganzes
house-endings = Das Ende der Partie
house-fort = Eine Randfestung gewinnt
house-ring = Ein Ring gewinnt, wenn er einschließt
house-ring-king = Den König
house-ring-all = Alle
house-never = Nie
house-repetition = Wenn eine Stellung immer wiederkehrt
house-repetition-draw = Remis
house-repetition-defenders = Verteidiger verlieren
house-repetition-mover = Wiederholer verliert
house-repetition-off = Weiterspielen
house-fort-needs-corners = Eine Randfestung setzt die Ecken als Ziel voraus. Sonst hat der König schon gewonnen, wenn er den Rand erreicht.
house-over-at-once = Die Partie wäre schon vor dem ersten Zug zu Ende.
house-file = Für eine eigene Aufstellung speichere die Regeln als Datei, bearbeite sie und öffne sie wieder.

## Uhren und Matches. $who ist "you" oder "other".

clock-title = Uhr
clock-none = Ohne Uhr
clock-control = { $minutes } min + { $seconds } s
clock-minutes = Minuten je Seite
clock-less-time = Weniger Minuten
clock-more-time = Mehr Minuten
clock-increment = Sekunden dazu je Zug
clock-less-increment = Weniger Sekunden
clock-more-increment = Mehr Sekunden
clock-detail = Die Uhren laufen nach dem ersten Zug. Wessen Zeit abläuft, verliert. { $pointer ->
    [touch] Ein Tippen
   *[mouse] Ein Klick
} auf eine Uhr hält sie an.
clock-of = { side }: { $time }
match-switch = Match mit Seitentausch
match-next = Partie 2
match-first = Partie 1 von 2. Bei 1:1 zählt der schnellere Sieg.
match-half = 1:0 für { $who ->
    [you] dich
   *[other] { $name }
}, in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}. Nun werden die Seiten getauscht.
match-half-drawn = Das Match steht unentschieden. Nun werden die Seiten getauscht.
match-level = Partie 2 von 2. Die erste war remis, ein Sieg entscheidet.
match-to-beat = Zu schlagen: { $who ->
    [you] dein Sieg
   *[other] der Sieg von { $name }
} in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}. Bisher: { $made }.
match-out-of-reach = { $who ->
    [you] Dein Sieg
   *[other] Der Sieg von { $name }
} in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
} ist nicht mehr zu schlagen.
match-score-both = 2:0.
match-score-draw = Ein Sieg und ein Remis.
match-score-draws = Zwei Remis.
match-score-faster = 1:1, und der schnellere Sieg zählt: in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
} gegen { $made }.
match-score-level = 1:1, beide Siege in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}.
match-won = { $who ->
    [you] Du gewinnst
   *[other] { $name } gewinnt
} das Match.
match-drawn = Das Match endet unentschieden.

## Online-Partien, ihr Chat und Partien per Link

player-guest = Gast
waiting-for = Warten auf { $name }
refused-opponents-turn = Dein Gegner ist am Zug
resign-question-remote = Wenn du aufgibst, gewinnt dein Gegner diese Partie.
copied = Kopiert
qr-code = QR-Code für { $link }
online = Online
online-title = Online spielen
online-waiting = Online: Du bist am Zug
online-title-your-move = Du bist am Zug – Tablut
online-elsewhere = Ihr seid nicht am selben Ort? Spielt online
online-invite = Jemanden einladen
online-by-lot = Auslosen
online-list = In der Lobby zeigen, für alle offen
online-create = Einladung erstellen
online-house-rules = Auch Hausregeln, die du unter „Neue Partie“ angelegt hast, stehen in dieser Liste.
online-days = { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
} pro Zug
online-clock-detail = Eine Uhr in Minuten läuft, sobald beide gezogen haben. Wem die Zeit ausgeht, der verliert.
online-match = Match
online-games = Deine Online-Partien
online-row-your-move = Du bist am Zug gegen { $name }
online-row-send = Schick deinen Link an { $name }
online-row-over = Die Partie gegen { $name } ist vorbei
online-row-reconnecting = Gegen { $name }: Verbindung wird gesucht …
online-remove = Aus der Liste nehmen
online-remove-title = Partie aus der Liste nehmen?
online-remove-question = Ihr Server antwortet nicht, vielleicht läuft sie also noch. 30 Tage lang holt jeder Link zur Partie sie zurück.
online-remove-cancel = Behalten
online-remove-confirm = Entfernen
online-lobby = Lobby
online-lobby-empty = Gerade wartet niemand auf eine Partie. Du kannst hier deine eigene Einladung zeigen.
online-challenge = { $name } { $side ->
    [attackers] greift an
   *[defenders] verteidigt
}
online-server = Server
online-server-open = Neue Partien entstehen auf { $server }
online-no-server = Eine Einladung braucht einen Server. { $host ->
    [1] Starte einen in diesem Netz, oder gib
   *[0] Das Desktop-Spiel kann einen in deinem Netz starten. Oder gib
} die Adresse eines Servers ein, den Freunde oder ein Verein betreiben. Das Spiel per Link braucht keinen.
online-address = Adresse eines Servers
online-connect = Diesen Server verwenden
online-bad-address = Das ist keine Adresse. Eine sieht aus wie tablut.example.org oder 192.168.1.20:8080.
online-host = In diesem Netz anbieten
online-host-detail = Alle in deinem Netz können dann im Browser mitspielen, bis du es beendest oder Tablut schließt.
online-hosting = Dein Server läuft unter { $address }
online-hosting-detail = Scanne im selben Netz diesen Code, oder gib die Adresse im Browser ein. Deine Partien bleiben bis zum nächsten Mal erhalten.
online-host-stop = Server beenden
cause-no-server = Neben dem Spiel fehlt das Programm tablut-server. Es liegt den Paketen bei, und „cargo xtask serve“ baut es.
cause-server-stopped = Der Server wurde beendet. { $detail }
online-connecting = Verbindung wird aufgebaut …
online-no-connection = Keine Verbindung
online-unreachable = { $server } antwortet nicht. Tablut versucht es weiter.
online-cannot-open = Diese Partie lässt sich nicht öffnen
online-no-answer = Der Server antwortet nicht.
online-not-a-server = Unter dieser Adresse läuft kein Tablut-Server.
online-not-found = Der Server kennt diese Partie nicht. Vielleicht ist der Link unvollständig, oder die Einladung ist verfallen.
online-wrong-seat = Dieser Link enthält keinen Platz in der Partie. Vielleicht ist er unvollständig.
online-wrong-invite = Das ist nicht die Einladung zu dieser Partie. Vielleicht ist der Link unvollständig.
online-seat-taken = Diese Partie hat schon jemand angenommen. Du kannst zusehen.
online-other-version = Der Server und dieses Spiel haben verschiedene Versionen. Aktualisiere Tablut, oder lade im Browser die Seite neu.
online-too-many = Davon hat der Server zu viel von dir bekommen. Versuch es später noch einmal.
online-over-limit = Der Server hat gerade zu viele Verbindungen. Tablut versucht es weiter.
online-too-late = Das kam zu spät: Die Partie hatte sich geändert.
online-refused = Das erlaubt der Server gerade nicht.
online-waiting-for-friend = Warten auf deinen Gast
online-your-side = Du spielst die { $side ->
    [attackers] Angreifer
   *[defenders] Verteidiger
}.
online-invite-detail = Schick den Link weiter, oder lass diesen Code scannen. Die Partie beginnt, sobald jemand annimmt.
online-loopback = Dieser Link geht nur auf diesem Computer. Für andere Geräte muss der Server in deinem Netz oder im Internet laufen.
online-withdraw = Zurückziehen
online-withdrawn = Die Einladung ist zurückgezogen
online-withdrawn-detail = Diese Partie kann niemand mehr annehmen.
online-invites = { $name } lädt dich zu einer Partie ein
online-waits = { $name } wartet auf einen Gegner
online-join = Partie annehmen
online-joining = Wird angenommen …
online-watching = Zusehen
online-presence = { $name } ist { $present ->
    [1] da
   *[0] gerade nicht da
}.
online-links = Partie teilen
online-link-watch = Zum Zusehen
online-link-watch-detail = Mit diesem Link kann jeder zusehen, aber nicht ziehen und nicht den Chat lesen.
online-link-seat = Mein anderes Gerät
online-link-seat-detail = Öffne diesen Link auf einem anderen Gerät, um dort weiterzuspielen. Behalte ihn für dich: Wer ihn hat, kann für dich ziehen.
online-take-back = Rücknahme
online-take-back-asked = Du hast gebeten, deinen Zug zurückzunehmen.
online-abort = Abbrechen
online-offers-draw = { $name } bietet Remis an
online-asks-take-back = { $name } möchte einen Zug zurücknehmen
online-move-declines = Mit einem Zug lehnst du ab.
online-accept = Annehmen
online-decline = Ablehnen
online-reconnecting = Verbindung wird gesucht …
online-reconnecting-detail = Die Verbindung ist weg. Das Brett ist vielleicht nicht aktuell.
online-move-kept = Dein Zug bleibt erhalten und wird gesendet, sobald der Server antwortet.
online-sending = Wird gesendet …
online-sending-move = Dein Zug wird gesendet …
online-sending-detail = Der Server hat noch nicht geantwortet.
online-left = { $name } ist weg
online-claim-in = Vielleicht nur kurz. Sonst kannst du die Partie in { $time } beanspruchen.
online-claim = Du kannst die Partie jetzt beenden oder warten.
online-claim-win = Sieg beanspruchen
online-claim-draw = Remis erklären
online-time-for-move = Zeit für diesen Zug: { $days ->
    [0] { $hours } Std. { $minutes } Min.
    [one] 1 Tag, { $hours } Std.
   *[other] { $days } Tage, { $hours } Std.
}
online-aborted = Die Partie ist abgebrochen
online-aborted-detail = Sie endete, bevor beide gezogen hatten, und hat kein Ergebnis.
online-abandoned = { $name } hat die Partie verlassen.
online-abandoned-draw = Eine Seite ist gegangen, und die andere hat Remis erklärt.
online-too-long = Die Partie hat die meisten Züge erreicht, die der Server erlaubt.
online-rematch-offered = Du hast eine weitere Partie angeboten.
online-wants-rematch = { $name } möchte weiterspielen.
online-next-game = Zur nächsten Partie
chat = Chat
chat-unread = Chat: neue Nachricht
chat-empty = Wer zuschaut, kann diesen Chat nicht lesen.
chat-hint = Nachricht schreiben
chat-send = Senden
chat-mute = Chat stummschalten
chat-muted = Der Chat ist stummgeschaltet.
link-title = Per Link spielen
link-detail = Dafür braucht es keinen Server. Nach jedem Zug schickst du einen Link, per Mail oder in einem Chat, und bekommst einen zurück.
link-send = Schick den Link an { $name }
link-send-detail = Er enthält die Partie bis hierher. Auch die Antwort wird ein Link sein.
link-send-end = Schick den Link, damit { $name } es erfährt.
link-waiting = Wenn der Link mit der Antwort kommt, öffne ihn oder füge ihn hier ein.
link-own = Das war dein eigener Link
link-own-detail = Er ist für { $name }. Hier ist deine Partie, wie sie steht.
link-old = Dieser Link enthält nichts Neues
link-old-detail = Er ist älter. { $name } hat auf deinen letzten Zug noch nicht geantwortet.
link-misfit = Dieser Link passt nicht zur Partie
link-misfit-detail = Er enthält andere Züge als deine Partie, darum bleibt alles, wie es war. Schick { $name } deinen letzten Link noch einmal.
link-ahead = Dieser Link ist schon weiter
link-ahead-detail = Er enthält Züge von dir, die nicht hier gemacht wurden. Hast du sie auf einem anderen Gerät gemacht, übernimm sie.
link-catch-up = Mit diesem Link weiterspielen

## Aufzeichnungen und frühere Partien

games = Partien
file-open = Datei öffnen
file-save = Speichern
file-save-pgn = Als PGN
file-paste = Einfügen
pasted-text = Der eingefügte Text
games-open-detail = Eine OpenTafl- oder PGN-Partie, eine Partientabelle, eine Zugliste, ein Bologna-Protokoll oder ein Link.{ $drops ->
    [0] { "" }
   *[1] {" "}Du kannst auch eine Datei hierher ziehen.
} Deine jetzige Partie bleibt in der Liste unten.
games-present = Diese Partie
copy-link = Link kopieren
copy-moves = Züge kopieren
copy-position = Stellung kopieren
copied-link = Der Link ist kopiert. Er enthält die ganze Partie.
copied-link-to-paste = Der Link ist kopiert. Er enthält die ganze Partie und öffnet sich, wenn man ihn in Tablut einfügt.
copied-moves = Die Züge sind kopiert.
copied-position = Die Stellung ist kopiert.
copied-picture = Das Bild ist kopiert.
picture-save = Bild speichern
picture-copy = Bild kopieren
gif-save = GIF speichern
gif-running = Das GIF entsteht … { $number } %
gif-cancel = GIF abbrechen
games-past = Deine Partien ({ $count })
games-none = Jede Partie, die du spielst, wird hier aufbewahrt.
games-on-board = Auf dem Brett
games-resume = Fortsetzen
games-replay = Nachspielen
games-export = Exportieren
games-delete = Löschen
games-deleted = Diese Partie ist gelöscht. 30 Tage lang bleibt sie in den Einstellungen unter „Zuletzt gelöscht“.
games-restore = Zurückholen
list-players = { $attackers } – { $defenders }
list-result = { $result ->
    [attackers] Sieg der Angreifer
    [defenders] Sieg der Verteidiger
    [draw] Remis
   *[open] Offen
}
list-length = { $result }, { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}
list-unnamed = Partie { $number }
list-number = Nr. { $number }
games-count = { $count ->
    [one] 1 Partie
   *[other] { $number } Partien
}
thousands-separator = { "." }
date-of-day = { $day }. { $month } { $year }
date-of-month = { $month } { $year }
date-month-name = { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
job-opening = { $name } wird geöffnet …
job-exporting = { $name } wird geschrieben …
job-cancel = Abbrechen
library = Bibliothek
library-search = Name, Turnier, Jahr oder Nummer
library-none = Eine geöffnete Datei mit Partien bleibt als Sammlung erhalten. Turnierpartien gibt es auf aagenielsen.dk, und Tausende davon als CSV-Dateien auf github.com/bunburya/hnefatafl-rs.
library-reading = Deine Sammlungen werden gelesen …
library-pasted = Eingefügte Partien
library-files = { $more ->
    [0] { $first }
   *[other] { $first } und { $more } weitere
}
library-own = Deine eigenen Partien
library-all = Alle Partien
library-any = Beliebig
library-several = { $count } Sammlungen
library-collection = Sammlung
library-rules = Regelwerk
library-result = Ergebnis
library-ending = Ende
library-ending-name = { $ending ->
    [escape] König entkommen
    [capture] König gefangen
    [fort] Randfestung
    [ring] Ring
    [repetition] Wiederholung
    [stuck] Kein Zug mehr
    [resignation] Aufgabe
    [time] Zeit abgelaufen
    [agreement] Remis vereinbart
    [forfeit] Regelverstoß
   *[unstated] Nicht genannt
}
library-length = Länge
library-up-to = Bis { $moves } Züge
library-between = { $first } bis { $last } Züge
library-over = Über { $moves } Züge
library-order = Reihenfolge
library-order-name = { $order ->
    [original] Wie in der Datei
    [newest] Neueste zuerst
    [oldest] Älteste zuerst
    [shortest] Kürzeste zuerst
    [longest] Längste zuerst
    [attackers] Nach Angreifer
   *[defenders] Nach Verteidiger
}
library-position = Nur Partien mit der Stellung auf dem Brett
library-earlier-position = Nur Partien mit der zuvor gewählten Stellung
library-clear = Suche zurücksetzen
library-tick = Zum Speichern auswählen
library-ticked = { $ticked } von { $games } gewählt
library-open = Öffnen
library-damaged = Diese Partie ist beschädigt.
library-deleted = Die Sammlung ist gelöscht. 30 Tage lang bleibt sie in den Einstellungen unter „Zuletzt gelöscht“.
library-back = Zurück zur Liste
library-previous = Vorige Partie
library-next = Nächste Partie der Liste
explorer = Eröffnungsbuch
explorer-count = { $games } ab hier
explorer-move = { $move }: { $games }. Siege der Angreifer: { $attackers }, der Verteidiger: { $defenders }, remis: { $draws }.
explorer-empty = Keine der gewählten Partien erreicht diese Stellung unter diesen Regeln.
explorer-sources = Gezählte Partien
explorer-own = Meine Partien zählen
explorer-all = Alle in der Bibliothek
opened-assumed = Die Aufzeichnung nennt ihre Regeln nicht. Gelesen wird sie nach diesen: { $rules }.
opened-ambiguous-result = Die Aufzeichnung nennt das Ergebnis { $result }, aber nicht, welche Seite zuerst steht. Es bleibt stehen und zählt für niemanden.
opened-unfit-title = Welche Regeln?
opened-unfit = Die Aufzeichnung passt nicht zu den Regeln, nach denen sie gelesen wurde.
opened-fitting = Ganz spielen lässt sie sich nach:

## Warum ein Zug abgelehnt wurde

refused-stale = Die Stellung hat sich geändert, bevor der Zug ankam
refused-computers-turn = Der Computer ist am Zug
refused-game-over = Die Partie ist zu Ende
refused-out-of-turn = Die { side } sind am Zug
refused-not-straight = Figuren ziehen nur waagerecht oder senkrecht
refused-blocked = Keine Figur darf eine andere überspringen
refused-occupied = Dieses Feld ist besetzt
refused-throne = Nur der König darf auf dem Thron stehen
refused-throne-closed = Der Thron ist in dieser Partie gesperrt
refused-corner = Nur der König darf in einer Ecke stehen
refused-camp = Ein Lager ist für alle gesperrt, die nicht darin stehen
refused-no-piece = Auf { $square } steht keine Figur
refused-other = Das ist auf diesem Brett kein Zug

## Für Screenreader. $squares ist eine Liste von Feldern, und $count sagt, wie lang sie ist.

reader-commands = Züge und Befehle
reader-field = Zug oder Befehl
reader-messages = Meldungen
reader-board = Brett
reader-panel = Bedienung
reader-notices = Hinweise
spoken-piece = { $piece ->
    [king] König
    [guard] Wächter
   *[attacker] Angreifer
}
spoken-empty = leer
spoken-throne = Thron
spoken-corner = Ecke
spoken-camp = Lager
spoken-selected = ausgewählt
spoken-target = möglicher Zug
spoken-marked = markiert
spoken-board = { $rules }, auf einem Brett von { $size } mal { $size }.
spoken-last = Letzter Zug: { $move }.
spoken-place = Nach Zug { $shown } von { $all }.
spoken-taken-back = Zurückgenommen.
spoken-taken-up = Ausgewählt: { $piece }
spoken-premove = Dein nächster Zug steht bereit: { $from } nach { $to }.
spoken-premove-dropped = Dein Zug { $from } nach { $to } entfällt.
spoken-none-selected = Nichts ist ausgewählt.
spoken-no-move-now = Gerade ist kein Zug möglich.
spoken-begun = Die Partie hat begonnen. { to-move }.
spoken-offer-gone = Dein Angebot gilt nicht mehr.
spoken-reconnected = Wieder verbunden.
spoken-chat = Dein Gegner schreibt: { $text }
spoken-raichi = { $count ->
    [one] Raichi! Der König hat freie Bahn nach { $squares }.
   *[other] Tuichu! Der König hat freie Wege nach { $squares }.
}
spoken-king = Der König steht auf { $square }.
spoken-roads = { $count ->
    [0] Er hat keinen freien Weg.
    [one] Er hat freie Bahn nach { $squares }.
   *[other] Er hat freie Wege nach { $squares }.
}
spoken-soldiers = { $side ->
    [attackers] { $count ->
        [0] Keine Angreifer.
        [one] Ein Angreifer: { $squares }.
       *[other] { $count } Angreifer: { $squares }.
    }
   *[defenders] { $count ->
        [0] Keine Wächter.
        [one] Ein Wächter: { $squares }.
       *[other] { $count } Wächter: { $squares }.
    }
}
spoken-moves = { $square }. { $count ->
    [0] Er kann nicht ziehen.
   *[other] Er kann ziehen nach { $moves }.
}
spoken-file = { $count ->
    [0] Linie { $name } ist leer.
   *[other] Linie { $name }: { $squares }.
}
spoken-rank = { $count ->
    [0] Reihe { $name } ist leer.
   *[other] Reihe { $name }: { $squares }.
}
spoken-marks = Markiert: { $marks }.
spoken-no-marks = Nichts ist markiert.
spoken-arrow = { $from } nach { $to }
spoken-threat = die Drohung { $from } nach { $to }
spoken-time = { $minutes ->
    [0] { "" }
    [one] 1 Minute und{" "}
   *[other] { $minutes } Minuten und{" "}
}{ $seconds ->
    [one] 1 Sekunde
   *[other] { $seconds } Sekunden
}
spoken-low-time = Die Zeit wird knapp. { side }: { $time }.
spoken-unknown = „{ $text }“ ist kein Zug auf diesem Brett und kein Befehl. „{ command-help }“ nennt die Befehle.
spoken-help = Für einen Zug tippst du zwei Felder, etwa d1 d3. Ein Feld allein sagt, was darauf steht und wohin es ziehen kann. Ein Buchstabe oder eine Zahl sagt, was auf dieser Linie oder Reihe steht. Die übrigen Befehle sind { command-attackers }, { command-defenders }, { command-king }, { command-clocks }, { command-turn }, { command-last }, { command-history } und { command-marks }. Ihre ersten zwei Buchstaben genügen.

## Die Befehle, die man mit einem Screenreader tippt. Keine zwei dürfen mit denselben zwei Buchstaben beginnen.

command-attackers = Angreifer
command-defenders = Verteidiger
command-king = König
command-clocks = Uhren
command-turn = Dran
command-last = Letzter
command-history = Züge
command-marks = Markierungen
command-help = Hilfe

## Einstellungen

settings-theme = Design
customise = Anpassen
open-folder = Ordner öffnen
customise-hint = Ändere theme.toml oder ein Bild in { $folder } und speichere. Das Spiel folgt sofort.
open-theme = Design öffnen
theme-export = Design exportieren
theme-author = { $name } ist von { $author }.
remove-theme = Dieses Design entfernen
remove-theme-title = Dieses Design entfernen?
remove-theme-question = 30 Tage lang kannst du es unter „Zuletzt gelöscht“ zurückholen.
remove-theme-cancel = Behalten
remove-theme-confirm = Entfernen
customise-hint-web = „Anpassen“ lädt die Dateien dieses Designs herunter. Ändere sie und ziehe dann den Ordner oder eine ZIP-Datei davon auf diese Seite.
theme-copy = { $number ->
    [1] { $name } (Kopie)
   *[other] { $name } (Kopie { $number })
}
settings-language = Sprache
language-system = System
settings-board = Brett
settings-road-warnings = Vor freien Wegen des Königs warnen
settings-coordinates = Koordinaten zeigen
settings-sound = Ton
settings-mute = Ton aus
settings-volume = Lautstärke
settings-comfort = Bedienungshilfen
settings-size = Größe der Oberfläche
percent = { $number } %
settings-speed = Tempo der Animationen
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
settings-reduced-motion = Bewegung reduzieren
settings-data = Deine Daten
backup-detail = Eine Sicherung ist eine Datei mit deinen Partien, Sammlungen, Fortschritten, Einstellungen, Hausregeln und Designs. Sie bringt alles auch in einen anderen Browser oder auf einen anderen Computer. Das Einlesen ergänzt, was hier ist, und löscht nichts.
backup-make = Alles sichern
backup-restore = Sicherung einlesen
trash = Zuletzt gelöscht
trash-detail = Partien, Sammlungen, Hausregeln und Designs bleiben 30 Tage lang hier.
trash-empty = In den letzten 30 Tagen wurde nichts gelöscht.
trash-days = Noch { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
}
trash-damaged-game = Eine beschädigte Partie vom { $date }
trash-collection = Sammlung: { $name }
trash-theme = Design: { $name }

## Die Tastatur. In den Meldungen key-… trennen Kommas die Tasten.

typed-hint = Enter zieht, Esc bricht ab
keys-title = Tastenkürzel
keys-moving = Ziehen
key-typed = d1-d3, Enter
keys-typed = Den Zug eintippen
key-arrows = ↑, ↓, ←, →
keys-cursor = Cursor bewegen. ↑ oder ↓ blendet ihn ein.
key-enter = Enter, Leertaste
keys-take-up = Figur aufnehmen oder absetzen
key-escape = Esc
keys-cancel = Abbrechen oder Cursor ausblenden
keys-looking = Zurückblicken
key-left-right = ←, →
keys-step = Voriger oder nächster Zug, ohne Cursor
key-pages = Bild↑, Bild↓
keys-step-always = Voriger oder nächster Zug, jederzeit
key-ends = Pos1, Ende
keys-ends = Erste oder letzte Stellung
keys-others = Alles Weitere
key-undo = U, { $keyboard ->
    [apple] ⌘Z
   *[other] Strg+Z
}
key-redo = R, { $keyboard ->
    [apple] ⇧⌘Z
   *[other] Strg+Y
}
keys-hint = Tipp: Was würde der Computer ziehen?
keys-pause = Die Uhren oder eine Partie beim Zuschauen anhalten oder fortsetzen
keys-turn = Brett drehen
key-paste = { $keyboard ->
    [apple] ⌘V
   *[other] Strg+V
}
keys-paste = Züge, Partie oder Link aus der Zwischenablage öffnen
key-tab = Tab
keys-focus = Zur nächsten Schaltfläche
keys-learning = In Lektionen, Aufgaben und Analyse
keys-next = Nächster Schritt, nächste Aufgabe oder Partie, nächster Fehler
keys-help = Tipp, „Zeig es“ bei einem Fehler, oder Engine an und aus
keys-pen = Zeichnen: Enter für einen Kreis, ein getippter Zug für einen Pfeil

## Lernen

learn = Lernen
learn-lessons = Vom ersten Zug bis zur Randfestung, je eine Minute. { $done } von { $all } geschafft.
learn-rules = Alle auf einer Seite, mit Bildern.
learn-ladder = Acht Gegner und deine Ergebnisse. Besiegt: { $done }.
learn-puzzles = Finde den Sieg oder die einzige Rettung. { $done } von { $all } gelöst.
learn-daily-solved = Gelöst. Morgen gibt es eine neue.
learn-review = Sieh, wo sie kippte und was besser war.
learn-analysis = Probier Züge aus, mit dem Rat der Engine.
learn-analysis-shut = Mach zuerst die Stellung im Editor spielbar.
learn-editor = Bau jede Stellung auf, mit beliebigen Regeln.
learn-editor-kept = Mach mit der Stellung weiter, die du aufgebaut hast.
learn-editor-this = Nimm die Stellung auf dem Brett in den Editor.
room-leave = Zurück zur Partie
room-back = Zurück
room-side-game = Eine Nebenpartie. Deine wartet.
again = Von vorn
analyse = Analyse
lessons = Lektionen
lesson-caption = Lektion { $number } von { $all } · { $side ->
    [attackers] Angriff
   *[defenders] Verteidigung
}
lesson-entry = { $title }{ $done ->
    [1] , geschafft
   *[0] { "" }
}
lesson-right = Richtig.
lesson-go-on = Weiter
lesson-next = Nächste Lektion
lesson-play-these = Nach diesen Regeln spielen
course-basics = Grundlagen
course-copenhagen = Kopenhagen
course-weak-king = Schwacher König
lesson-play = Spiel deine erste Partie

## Aufgaben

puzzles = Aufgaben
puzzle-title = Aufgabe { $number }
puzzle-daily = Tagesaufgabe
puzzle-task = { side } ziehen und gewinnen { $moves ->
    [1] sofort
   *[other] in { $moves } Zügen
}.
puzzle-task-hold = { side } ziehen. Nur ein Zug verliert nicht: Finde ihn.
puzzle-danger = { $side ->
    [attackers] Der König droht zu gewinnen.
   *[defenders] Der König ist in Gefahr.
}
puzzle-grade = { $grade ->
    [medium] Mittel
    [hard] Schwer
    [fiendish] Teuflisch
   *[easy] Leicht
}
puzzle-motif = { $motif ->
    [tuichu] Tuichu
    [raichi-chain] Raichi-Kette
    [clearance] Räumung
    [sacrifice] Opfer
    [quiet-move] Stiller Zug
    [capture] Schlagen
    [king-capture] Königsjagd
    [ring] Ring
    [block] Sperre
    [fort] Festung
    [shieldwall] Schildwall
   *[escape] Flucht
}
puzzle-idea = { $motif ->
    [tuichu] Such einen Weg, zwei Bahnen zugleich zu öffnen.
    [raichi-chain] Droh immer weiter zu fliehen, sodass jede Antwort erzwungen ist.
    [clearance] Eine deiner eigenen Figuren steht im Weg.
    [sacrifice] Es lohnt sich, eine Figur herzugeben.
    [quiet-move] Der erste Zug schlägt nichts und droht nichts sofort.
    [capture] Der Schlüssel ist ein Schlagzug.
    [king-capture] Der König lässt sich fangen.
    [ring] Ein Ring lässt sich schließen.
    [block] Du musst dabei den König aufhalten.
    [fort] Eine Randfestung lässt sich bauen.
    [shieldwall] Eine Reihe am Rand lässt sich als Schildwall schlagen.
   *[escape] Der König hat freie Bahn.
}
puzzle-threat = Der Pfeil zeigt den Zug, der dir droht.
puzzle-shown = { $step ->
    [2] Zieh die Figur im Kreis.
   *[other] Folge dem Pfeil.
}
puzzle-right = Richtig. { $moves ->
    [1] Nun bring es zu Ende.
   *[other] Noch { $moves } Züge.
}
puzzle-wrong = Das gewinnt nicht { $moves ->
    [1] sofort
   *[other] in { $moves } Zügen
}. Versuch es noch einmal.
puzzle-solved = { $clean ->
    [1] Gelöst!
   *[0] Gelöst, mit etwas Hilfe.
} Die Idee: { $motifs }.
puzzle-held = { $clean ->
    [1] Das hält!
   *[0] Das hält, mit etwas Hilfe.
} Die Drohung: { $motifs }.
puzzle-wins = Finde den Sieg
puzzle-defences = Finde die Rettung
puzzle-next = Nächste
puzzle-skip = Andere
puzzle-start = Nächste ungelöste Aufgabe
puzzle-filter-button = Filter: { $rules }
puzzle-filters = Wähle die Regeln, und grenze nach Schwierigkeit, Seite oder Idee ein:
puzzle-standing = { $solved } von { $all } gelöst. Deine Wertung: { $rating }.
puzzle-entry-solved = { $number }, gelöst
puzzle-mark-alone = Im ersten Versuch
puzzle-mark-helped = Mit Hilfe
puzzle-rating = Wertung: { $rating } ({ $change }).
puzzle-streak = { $days ->
    [0] { "" }
    [1] { "" }
   *[other] { $days } Tage in Folge.
}
puzzle-rules = { $side ->
    [attackers] Er will { $goal ->
        [corner] in eine Ecke
       *[edge] zum Rand
    }.{" "}
   *[defenders] { "" }
}{ $captors ->
    [2] Schon zwei
   *[other] Erst vier
} Angreifer fangen ihn.{ $forts ->
    [1] {" "}Die Verteidiger gewinnen auch mit einer Randfestung.
   *[0] { "" }
}

## Die Auswertung. $gravity ist 0 für eine Ungenauigkeit, 1 für einen Fehler und 2 für einen Patzer.

review = Auswertung
review-game = Partie auswerten
review-running = Auswertung … { $number } %
review-cancel = Auswertung abbrechen
review-graph = Verlauf der Gewinnchancen
review-count = { $count } { $gravity ->
    [0] { $count ->
    [one] Ungenauigkeit
   *[other] Ungenauigkeiten
}
    [1] Fehler
   *[2] Patzer
}
review-slip = { $move } ist { $gravity ->
    [0] ungenau
    [1] ein Fehler
   *[2] ein Patzer
}
review-better = Besser war { $move }.
review-next = Nächster Fehler
review-again = Ab hier noch einmal
review-show = Zeig es
review-go-back = Genug
review-close = Auswertung schließen
summary-turned = Die Partie kippte im { $turn }. Zug, mit { $who ->
    [you] deinem { $move }
    [attackers] { $move } der Angreifer
   *[defenders] { $move } der Verteidiger
}.
summary-steady = Kein einzelner Zug hat diese Partie gekippt.
summary-best = { $who ->
    [you] Dein bester Zug
    [attackers] Der beste Zug der Angreifer
   *[defenders] Der beste Zug der Verteidiger
} war { $move } im { $turn }. Zug.
summary-accuracy = Die Verteidiger spielten zu { $defenders } % genau, die Angreifer zu { $attackers } %.
mistakes = Deine Fehler
mistakes-learn = Aus Fehlern lernen
mistakes-leave = Zur Auswertung
mistakes-caption = Fehler { $number } von { $all }
mistakes-task = In der Partie zogen die { $side ->
    [attackers] Angreifer
   *[defenders] Verteidiger
} hier { $move }. Finde einen besseren Zug.
mistakes-checking = Mal sehen …
mistakes-wrong = Es gibt einen besseren. Versuch es noch einmal.
mistakes-best = Ja, das ist der Zug.
mistakes-good = Ja, das geht auch. Der Computer hätte { $move } gezogen.

## Gründe. $voice ist "allowed" für das, was ein Zug zulässt, "missed" für das, was ein besserer erreicht hätte,
## und "hint" für das, was ein Tipp erreicht. $piece ist "king", "guard" oder "attacker".

why-open-road = Das lässt dem König freie Bahn nach { $squares }.
why-ends-escape = Der König { $voice ->
    [missed] entkäme
   *[other] entkommt
} nach { $squares }.
why-ends-capture = Der König { $voice ->
    [missed] würde
   *[other] wird
} auf { $squares } gefangen.
why-ends-ring = Der Ring { $voice ->
    [missed] schlösse
   *[other] schließt
} sich um den König auf { $squares }.
why-ends-fort = Die Festung um { $squares } { $voice ->
    [missed] wäre
   *[other] ist
} nicht mehr zu verhindern.
why-wins = { $count ->
    [1] Das gewinnt sofort.
   *[other] Das gewinnt zwingend in { $count } Zügen.
}
why-captures = { $voice ->
    [missed] Besser schlägt man
    [hint] Das schlägt
   *[allowed] Das kostet
} { $count ->
    [one] den
   *[other] die
} { $piece ->
    [attacker] Angreifer
   *[guard] Wächter
} auf { $squares }.
why-opens = { $voice ->
    [missed] Mit dem besseren Zug bekäme der König
    [hint] Das gibt dem König
   *[allowed] Danach öffnet der König
} { $count ->
    [1] eine Bahn
    [2] zwei Bahnen zugleich,
   *[other] { $count } Bahnen zugleich,
} von { $from } nach { $squares }.
why-blocks = { $voice ->
    [missed] Besser versperrt man
    [hint] Das versperrt
   *[allowed] Danach versperren die Angreifer
} dem König auf { $squares } den Weg.
why-closes-gap = { $voice ->
    [missed] Das lässt die Lücke im Ring auf { $squares } offen.
    [hint] Das schließt die Lücke im Ring auf { $squares }.
   *[allowed] Danach schließen die Angreifer die Lücke im Ring auf { $squares }.
}
why-passes-gap = { $voice ->
    [missed] Mit dem besseren Zug käme
    [hint] Damit kommt
   *[allowed] Danach kommt
} { $piece ->
    [king] der König
   *[guard] ein Wächter
} in die Lücke im Ring auf { $squares }.
why-advances = { $voice ->
    [missed] Mit dem besseren Zug käme
    [hint] Damit kommt
   *[allowed] Danach kommt
} der König nach { $squares } heraus, wo er mehr Platz hat.
why-saves = { $voice ->
    [hint] Das rettet
   *[other] Der bessere Zug rettet
} den { $piece ->
    [attacker] Angreifer
   *[guard] Wächter
} auf { $squares }.
why-stops-threat = Das wehrt eine Drohung ab, die die Partie entschiede.
why-threatens = Das droht, den { $piece ->
    [king] König
    [attacker] Angreifer
   *[guard] Wächter
} auf { $squares } zu schlagen.
why-king-taken = Danach fangen die Angreifer den König.
why-ring = Danach schließen die Angreifer den Ring.
why-fort = Danach vollenden die Verteidiger ihre Festung.
why-repetition = Das verliert durch Wiederholung.
why-allows-win = { $count ->
    [1] Das verliert sofort.
   *[other] Danach gewinnt die Gegenseite zwingend in { $count } Zügen.
}
why-misses-win = Das verpasst { $count ->
    [1] den sofortigen Sieg
   *[other] einen zwingenden Sieg in { $count } Zügen
}.
why-unknown = Das gibt den { $side ->
    [attackers] Verteidigern
   *[defenders] Angreifern
} bessere Chancen.

## Das Analysebrett und der Editor

analysis = Analyse
analysis-board = Analysebrett
analysis-tab-lines = Beste
analysis-tab-explorer = Buch
analysis-tab-notes = Notiz
analysis-moves = Züge
analysis-comment-hint = Kommentar zu diesem Zug
analysis-more = Mehr
analysis-pen = Pfeile und Kreise zeichnen
analysis-variation = Nächste Variante
analysis-promote = Zur Hauptvariante machen
analysis-delete = Ab diesem Zug löschen
analysis-restore = Löschen zurücknehmen
analysis-engine = Die besten Züge der Engine zeigen
analysis-engine-off = Die Engine ist aus.
analysis-share = Speichern oder teilen
analysis-kept = Eine Analyse, die du änderst, bleibt unter „Partien“ erhalten. Die rechte Maustaste zeichnet jederzeit.
analysis-chances = Die Chancen der Verteidiger: { $share }
analysis-chances-title = Gewinnchancen
analysis-depth = Tiefe { $depth }
analysis-win-in = in { $moves }
analysis-line = { side } { $verdict }: { $moves }
play-from-here = Ab hier spielen
play-from-here-detail = Deine laufende Partie wartet, bis du zurückkommst.
play-from-here-confirm = Beginnen
editor = Stellungseditor
editor-this = Diese Stellung bearbeiten
editor-attacker = Angreifer
editor-guard = Wächter
editor-king = König
editor-eraser = Radierer
editor-rules = Regeln: { $rules }
editor-start = Grundstellung
editor-clear = Leeren
editor-ready = Diese Stellung ist spielbar.
editor-no-king = Der König fehlt. Stell ihn aufs Brett.
editor-on-throne = Auf dem Thron, { $square }, darf nur der König stehen.
editor-on-corner = Auf der Ecke { $square } darf nur der König stehen.
editor-in-camp = Auf { $square }, in einem Lager der Angreifer, darf kein Verteidiger stehen.
editor-over = Die Partie wäre schon zu Ende. { $how }
editor-help = { $pointer ->
    [touch] Ein Tippen
   *[mouse] Ein Klick
} stellt die gewählte Figur auf ein Feld, ein zweiter nimmt sie weg. Zieh eine Figur, um sie zu versetzen, oder vom Brett, um sie zu entfernen. { key-paste } fügt eine Stellung ein.

## Lektionen. Die Dateien in assets/lessons nennen sie.

lesson-moving = Ziehen
lesson-moving-1 = Du führst die Verteidiger: den König und seine Wächter. Zieh den Wächter den Pfeil entlang: { $pointer ->
    [touch] Tippe
   *[mouse] Klicke
} ihn und dann das Feld an.
lesson-moving-1-done = So zieht jede Figur: geradeaus, so weit sie will.
lesson-moving-2 = Bring den Wächter in zwei Zügen zum Kreis. Keine Figur springt oder zieht schräg.
lesson-moving-3 = Die Seiten ziehen abwechselnd. Nun weiter zum Kreis.
lesson-moving-3-done = Mit zwei geraden Zügen geht es um jede Ecke.
lesson-moving-4 = Jetzt führst du die Angreifer, die den König jagen und genauso ziehen. Bring einen von ihnen zum Kreis.
lesson-moving-4-done = Mehr gibt es zum Ziehen nicht. In der Partie beginnen die Angreifer.
lesson-capturing = Schlagen
lesson-capturing-1 = Du schlägst eine Figur, indem du sie von zwei gegenüberliegenden Seiten einschließt. Klemm den Angreifer auf c7 ein.
lesson-capturing-1-done = Zwischen zweien gefangen, verlässt er das Brett.
lesson-capturing-2 = Das geht auch von oben und unten, aber nie über Eck. Finde den Schlag.
lesson-capturing-2-done = Die drei Figuren standen in einer Linie.
lesson-capturing-3 = Der Rand hilft nicht: Es braucht immer zwei deiner Figuren. Schlage den Angreifer auf a3.
lesson-capturing-3-done = Am Rand entlang ist er nicht sicherer als anderswo.
lesson-capturing-4 = Die Angreifer schlagen genauso. Schlage einen Wächter.
lesson-capturing-4-done = Steht ein Gegner neben deiner Figur, achte auf das Feld hinter ihm.
lesson-between = Sicher dazwischen
lesson-between-1 = Nur wer zieht, schlägt. Du darfst dich also zwischen zwei Gegner stellen. Probier es aus.
lesson-between-1-done = Ihm geschieht nichts: Er ist selbst dorthin gezogen.
lesson-between-2 = Dabei kannst du sogar schlagen. Stell dich zwischen zwei Angreifer und schlage einen davon.
lesson-between-2-done = Kühn, und ganz sicher.
lesson-between-3 = Dieser Wächter hat sich zwischen zwei deiner Angreifer gestellt. Schlage ihn trotzdem, aus der anderen Richtung.
lesson-between-3-done = Es zählt, dass dein Zug die Falle schließt.
lesson-several = Mehrere auf einmal
lesson-several-1 = Ein Zug schlägt in alle Richtungen zugleich. Schlage zwei Angreifer.
lesson-several-1-done = Hinter beiden stand ein Wächter.
lesson-several-2 = Hier gibt es mehrere Schlagzüge. Finde den, der am meisten einbringt.
lesson-several-2-done = Sieh dich um, bevor du das Erstbeste schlägst.
lesson-several-3 = Drei auf einen Streich, mehr geht nicht. Schaffe es mit den Angreifern.
lesson-several-3-done = Figuren, die um ein leeres Feld stehen, sind in Gefahr.
lesson-throne = Der Thron
lesson-throne-1 = Das Feld in der Mitte ist der Thron. Nur der König darf darauf stehen. Bring ihn heim.
lesson-throne-1-done = Er darf ihn verlassen und zurückkehren, wie er will.
lesson-throne-2 = Über den leeren Thron darf jede Figur hinwegziehen. Überquere ihn und schlage einen Wächter.
lesson-throne-2-done = Durchziehen ist erlaubt, stehen bleiben nicht.
lesson-throne-3 = Nach den klassischen Regeln hilft der Thron nicht, einen Krieger zu schlagen. Schlage den Angreifer daneben.
lesson-throne-3-done = Zwei Wächter, wie überall.
lesson-fighter = Der König kämpft
lesson-fighter-1 = Der König schlägt genau wie seine Wächter. Schlage mit ihm einen Angreifer.
lesson-fighter-1-done = Er ist dein bester Kämpfer, weil er so schwer zu fangen ist.
lesson-fighter-2 = Er kann auch der sein, der wartet. Klemm den Angreifer gegen den König ein.
lesson-fighter-2-done = Ein Angreifer neben dem König lebt gefährlich.
lesson-fighter-3 = Zwei Angreifer fangen den König nie. Zieh ihn mitten hinein und schlage.
lesson-fighter-3-done = Setz ihn mutig ein.
lesson-escape = So gewinnt man
lesson-escape-1 = Die Verteidiger gewinnen, sobald der König irgendein Randfeld erreicht. Flieh!
lesson-escape-1-done = Damit ist die Partie gewonnen.
lesson-escape-2 = Eine freie Linie vom König zum Rand ist eine freie Bahn. Finde seine.
lesson-escape-2-done = In der Partie warnt ein Pfeil vor jeder freien Bahn.
lesson-escape-3 = Hier steht ihm sein eigener Wächter im Weg. Zieh den Wächter beiseite.
lesson-escape-4 = Kein Angreifer konnte die Bahn rechtzeitig sperren. Nimm sie.
lesson-escape-4-done = Die Wächter öffnen Türen, und der König geht hindurch.
lesson-escape-5 = Jetzt greifst du an. Die Angreifer gewinnen, wenn sie den König auf allen vier Seiten umstellen. Besetze den Kreis.
lesson-escape-5-done = Jetzt weißt du, wie jede Seite gewinnt, und könntest schon spielen.
lesson-raichi = Raichi und Tuichu
lesson-raichi-1 = Eine freie Bahn heißt Raichi, wie das Schach im Schachspiel. Du bist Angreifer: Sperre sie, sonst verlierst du.
lesson-raichi-1-done = Eine einzelne Bahn lässt sich meist sperren.
lesson-raichi-2 = Zwei freie Bahnen zugleich heißen Tuichu. Jetzt verteidigst du: Finde das Feld, das dem König zwei gibt.
lesson-raichi-3 = Die Angreifer konnten nur eine sperren. Nimm die andere.
lesson-raichi-3-done = Fast jeder Sieg der Verteidiger ist ein Tuichu.
lesson-raichi-4 = Dieselbe Stellung, aber du greifst an. Der König droht Tuichu auf e7. Verhindere es, bevor es so weit ist.
lesson-raichi-4-done = Achte auf jede leere Linie, die der König erreichen kann.
lesson-hunt = Den König fangen
lesson-hunt-1 = Die Angreifer gewinnen, wenn sie den König auf allen vier Seiten umstellen. Schließ die Falle.
lesson-hunt-1-done = Vier Angreifer, und die Partie ist dein.
lesson-hunt-2 = Der Thron schützt ihn nicht. Fang ihn dort.
lesson-hunt-2-done = Auch auf dem Thron braucht es vier.
lesson-hunt-3 = Direkt neben dem Thron genügen drei, denn der Thron ist die vierte Seite.
lesson-hunt-3-done = Diese vier Felder sind für den König die gefährlichsten.
lesson-hunt-4 = Jetzt verteidigst du. Drei Angreifer stehen um den König, ein vierter ist unterwegs. Rette ihn.
lesson-hunt-4-done = Stehen drei um ihn, such immer den vierten.
lesson-ring = Der Ring
lesson-ring-1 = Die Angreifer gewinnen auch mit einem Ring um den König. Figuren, die sich über Eck berühren, sind eine Mauer. Schließ die Lücke.
lesson-ring-1-done = Er kommt nie mehr heraus, also ist die Partie aus.
lesson-ring-2 = Ein Ring darf beliebig weit sein, und ein Wächter außerhalb rettet den König nicht. Finde die Lücke.
lesson-ring-2-done = Die meisten Siege der Angreifer sind Ringe.
lesson-ring-3 = Jetzt verteidigst du, einen Zug früher. Lass den Ring nicht zugehen.
lesson-ring-3-done = Ein Wächter in der Lücke hält die Tür auf.
lesson-defending = Ein Plan für Verteidiger
lesson-defending-1 = Sei schnell, bevor sich der Ring schließt. Anfangs kann der König gar nicht ziehen. Öffne ihm eine Tür: Zieh einen der Wächter neben ihm weg.
lesson-defending-1-done = Tu das in deinen ersten Zügen.
lesson-defending-2 = Dann bring den König heraus. Auf dem Thron droht er nichts.
lesson-defending-2-done = Von hier hat er eine ganze Reihe zum Laufen.
lesson-defending-3 = Ein Raichi erzwingt die Antwort. Lock damit einen Posten weg: Drohe so, dass nur der Angreifer auf g7 sperren kann.
lesson-defending-4 = Er musste seine Reihe verlassen. Nun mach Tuichu.
lesson-defending-5 = Und flieh.
lesson-defending-5-done = Tür auf, hinaus, und drohen, bis es zwei Bahnen sind.
lesson-attacking = Ein Plan für Angreifer
lesson-attacking-1 = Angreifen ist die schwerere Aufgabe. Jag nicht den König, sondern bau über jede Ecke eine Mauer. Beginne auf einem der Kreise.
lesson-attacking-1-done = Jedes dieser Felder schließt eine Linie und beginnt eine Mauer.
lesson-attacking-2 = Hier könntest du einen Wächter schlagen. Aber frag vor jedem Zug, wohin der König kann. Spiel, was nötig ist.
lesson-attacking-2-done = Erst die Bahnen, dann das Schlagen.
lesson-attacking-3 = Dann verbinde die Mauern und zieh sie enger. Bring es zu Ende.
lesson-attacking-3-done = Du weißt alles, was du brauchst. Zeit für eine Partie!
lesson-corners = Ab in die Ecke
lesson-corners-1 = Nach den Kopenhagener Regeln muss der König in eine Ecke. Der Rand genügt nicht. Bring ihn zuerst zum Kreis.
lesson-corners-2 = Er steht am Rand, und die Partie geht weiter. Jetzt hat er eine freie Bahn zur Ecke. Nimm sie.
lesson-corners-2-done = Jede der vier Ecken bringt den Sieg.
lesson-corners-3 = Jetzt greifst du an, und der König hat eine freie Bahn. Nur er darf in einer Ecke stehen, also sperre den Weg dorthin.
lesson-corners-3-done = Steht der König am Rand, achte auf beide Richtungen.
lesson-corners-4 = Jetzt verteidigst du. An einem leeren Rand hat der König zwei Bahnen, zu jeder Ecke eine. Bring ihn an so einen Rand.
lesson-corners-5 = Die Angreifer konnten nur eine Bahn sperren. Nimm die andere.
lesson-corners-5-done = Such immer nach einem Rand, den die Angreifer leer lassen.
lesson-hostile = Ecken und Thron
lesson-hostile-1 = Die Ecken sind feindlich: Wächter und Angreifer lassen sich gegen sie schlagen. Klemm den Angreifer auf b1 gegen die Ecke ein.
lesson-hostile-1-done = Die Ecke hat den zweiten Wächter ersetzt.
lesson-hostile-2 = Nach diesen Regeln ist auch der leere Thron feindlich. Jetzt greifst du an: Schlage einen Wächter gegen den Thron.
lesson-hostile-2-done = Die Ecken und der leere Thron helfen beiden Seiten.
lesson-hostile-3 = Der König hat eine freie Bahn nach a1. Sperre sie so, dass er deinen Angreifer nicht gegen die Ecke schlagen kann.
lesson-hostile-3-done = Auf b1 hätte der König ihn von c1 aus geschlagen.
lesson-hostile-4 = Jetzt verteidigst du. Schlage zwei Angreifer mit einem Zug. Ein feindliches Feld hilft dir dabei.
lesson-hostile-4-done = Hinter dem einen lag die Ecke, hinter dem anderen stand ein Wächter.
lesson-edge = Der König am Rand
lesson-edge-1 = Den Angreifern fehlt nur ein Zug, um den König zu fangen. Am Rand können sie ihn nicht auf allen vier Seiten umstellen. Rette ihn.
lesson-edge-2 = Drei Angreifer fangen ihn hier nicht, aber ziehen kann er auch nicht. Befreie ihn: Klemm einen zwischen Wächter und König ein.
lesson-edge-2-done = Am Rand ist der König sicher und hilft weiter beim Schlagen.
lesson-edge-3 = Steht der König direkt neben einer Ecke, bleibt kein Feld, um ihm die Bahn zu sperren. Bring ihn auf so einen Platz.
lesson-edge-4 = Die Angreifer können ihn weder aufhalten noch fangen. Zieh in die Ecke.
lesson-edge-4-done = Direkt neben der Ecke genügt eine einzige Bahn.
lesson-shieldwall = Eine ganze Reihe schlagen
lesson-shieldwall-1 = Zwei Wächter stehen am Rand in einer Reihe, vor jedem ein Angreifer. Das ist ein Schildwall. Schließ das offene Ende und schlage beide.
lesson-shieldwall-1-done = Sind beide Enden zu, fällt die ganze Reihe.
lesson-shieldwall-2 = Das können auch die Verteidiger, und eine Ecke darf ein Ende der Reihe schließen. Schlage zwei Angreifer.
lesson-shieldwall-2-done = Die Ecke hat das eine Ende geschlossen, dein Wächter das andere.
lesson-shieldwall-3 = Jetzt greifst du an, und der König selbst steht in der Reihe. Schließ sie trotzdem.
lesson-shieldwall-3-done = Die Wächter fallen, aber der König überlebt.
lesson-shieldwall-4 = Jetzt verteidigst du. Am Rand stehen zwei Reihen von Angreifern, aber nur eine ist ein Schildwall. Schlage sie.
lesson-shieldwall-4-done = In der anderen Reihe steht vor dem Angreifer auf f1 kein Wächter.
lesson-fort = Eine Festung bauen
lesson-fort-1 = Auch eine Randfestung gewinnt: Der König steht am Rand, kann ziehen und hat eine sichere Mauer aus Wächtern um sich. Schließ die Mauer.
lesson-fort-1-done = Kein Angreifer kommt je hinein, also hast du gewonnen.
lesson-fort-2 = Diese Mauer ist zu, aber der König kann nicht ziehen. Noch ist es keine Festung. Schaff ihm Platz, ohne die Mauer zu öffnen.
lesson-fort-2-done = Ein leeres Feld ist Platz genug.
lesson-fort-3 = Eine Mauer zählt nur, wenn keiner ihrer Wächter je geschlagen werden kann. Hier ist einer in Gefahr. Sichere ihn.
lesson-fort-3-done = Jetzt lässt sich kein Wächter der Mauer mehr einklemmen.
lesson-fort-4 = Dieser Festung fehlt noch ein Wächter. Finde die Lücke und schließ sie.
lesson-fort-4-done = Sind die Ecken gesperrt, kann eine Festung noch gewinnen.
lesson-siege = Eine Festung verhindern
lesson-siege-1 = Jetzt greifst du an. Ein Wächter auf dem Kreis würde die Festung vollenden. Komm ihm zuvor oder versperr ihm den Weg.
lesson-siege-1-done = Sammeln sich Wächter um den König am Rand, such die letzte Lücke.
lesson-siege-2 = Diese Mauer ist zu, aber einer ihrer Wächter lässt sich noch schlagen. Schlage ihn, bevor er sich in Sicherheit bringt.
lesson-siege-2-done = Ein Wächter weniger, und die Mauer ist offen.
lesson-siege-3 = Dieser Festung fehlt nur noch Platz für den König. Dazu muss ein Wächter einen Schritt zur Seite machen. Verhindere das.
lesson-siege-3-done = Solange der König nicht ziehen kann, ist es keine Festung.
lesson-sealing = Die Ecken abriegeln
lesson-sealing-1 = Drei Angreifer in einer schrägen Linie riegeln eine Ecke ab. Beginne mit dem mittleren: Bring einen Angreifer zum Kreis.
lesson-sealing-2 = Der zweite gehört an den Rand, schräg neben den ersten. Besetze den Kreis.
lesson-sealing-3 = Ein Feld der Linie ist noch leer. Finde es und riegle die Ecke ab.
lesson-sealing-3-done = Kein Verteidiger kommt hinter diese drei, also sind sie nicht zu schlagen.
lesson-sealing-4 = An zwei Ecken fehlt je ein Angreifer. Riegle die ab, die der König gleich erreichen würde.
lesson-sealing-4-done = Riegle zuerst die Ecke ab, die dem König am nächsten ist.
lesson-encircling = Ein Ring um alle
lesson-encircling-1 = Nach den Kopenhagener Regeln gewinnt ein Ring nur, wenn er den König und alle Wächter umschließt. Hier sind alle drin. Schließ die Lücke.
lesson-encircling-1-done = Kein Verteidiger erreicht mehr den Rand, also ist die Partie aus.
lesson-encircling-2 = Dieser Ring ist zu, aber ein Wächter steht außerhalb. Schlage ihn, ohne den Ring zu öffnen.
lesson-encircling-2-done = Jetzt stehen alle übrigen Verteidiger im Ring.
lesson-encircling-3 = Jetzt verteidigst du. Den Angreifern fehlt nur ein Zug zum Ring um alle deine Figuren. Lass das nicht zu.
lesson-encircling-3-done = Ein Wächter in der Lücke oder außerhalb, und die Partie geht weiter.
lesson-encircling-4 = Du greifst wieder an. Dieser Ring ist weit und hat nur eine Lücke. Geh ihn ringsum ab und schließ ihn.
lesson-encircling-4-done = Riegle erst die Ecken ab und verbinde dann die Mauern zum Ring.
lesson-repetition = Hin und her
lesson-repetition-1 = Kommt eine Stellung zum dritten Mal vor, verlieren die Verteidiger. Der König zieht hin und her, um vorbeizukommen. Versperr ihm den Weg.
lesson-repetition-2 = Er ist wieder ausgewichen und droht, nach d1 zu ziehen. Folge ihm.
lesson-repetition-3 = Er steht wieder auf c4. Sperre noch einmal, dann ist die Stellung zum dritten Mal da.
lesson-repetition-3-done = Die Angreifer dürfen wiederholen. Die Verteidiger müssen etwas Neues finden.
lesson-repetition-4 = Jetzt verteidigst du. Noch ein Königszug nach d4 verliert durch Wiederholung. Schlage den Angreifer, der ihm ständig den Weg versperrt.
lesson-repetition-4-done = Ist eine Figur geschlagen, kehrt keine frühere Stellung wieder.
lesson-weak-king = Zwei fangen den König
lesson-weak-king-1 = Im samischen Tablut ist der König schwach: Fern vom Thron fangen ihn zwei Angreifer von gegenüberliegenden Seiten. Schließ die Falle.
lesson-weak-king-1-done = Hier draußen fällt er so leicht wie ein Wächter.
lesson-weak-king-2 = Auf dem Thron braucht es weiterhin vier Angreifer, direkt daneben drei. Fang den König.
lesson-weak-king-2-done = Drei Angreifer, und der Thron ist die vierte Seite.
lesson-weak-king-3 = Der König hat sich selbst zwischen zwei Angreifer gestellt, und das darf er. Fang ihn trotzdem, aus der anderen Richtung.
lesson-weak-king-3-done = Wie bei einem Wächter muss dein Zug die Falle schließen.
lesson-wary-king = Den König schützen
lesson-wary-king-1 = Jetzt verteidigst du den schwachen König. Ein Angreifer steht neben ihm, ein zweiter kann auf das Feld gegenüber. Rette ihn.
lesson-wary-king-1-done = Steht ein Angreifer neben ihm, such immer den zweiten.
lesson-wary-king-2 = Im samischen Tablut ist der leere Thron feindlich: Wächter und Angreifer lassen sich gegen ihn schlagen. Schlage so einen Angreifer.
lesson-wary-king-2-done = Vorsicht: Den Angreifern hilft der Thron genauso.
lesson-wary-king-3 = Zwei freie Bahnen nützen nichts, wenn der König vorher gefangen wird. Finde das Feld, auf dem er zwei hat und sicher steht.
lesson-wary-king-4 = Die Angreifer konnten ihn nicht fangen und nur eine Bahn sperren. Nimm die andere.
lesson-wary-king-4-done = Frag vor jedem Königszug, ob er dort gefangen werden kann.
lesson-brandubh = Brandubh spielen
lesson-brandubh-1 = Brandubh ist das kleine irische Spiel. Hat der König den Thron verlassen, fangen ihn zwei Angreifer, sogar direkt daneben. Schließ die Falle.
lesson-brandubh-1-done = Nur auf dem Thron selbst braucht es vier.
lesson-brandubh-2 = Hier muss der König in eine Ecke, und ihm fehlt nur ein Schritt. Aber eine Ecke zählt als einer der zwei Angreifer. Fang ihn.
lesson-brandubh-2-done = Neben einer Ecke genügt ein Angreifer.
lesson-brandubh-3 = Jetzt verteidigst du. Gib dem König freie Bahnen zu zwei Ecken, auf einem Feld, wo er nicht gefangen werden kann.
lesson-brandubh-4 = Eine Bahn ist gesperrt. Nimm die andere, bis in die Ecke.
lesson-brandubh-4-done = Zieh über das Feld neben der Ecke hinweg, statt dort zu halten.
wrong-way = So erreicht der Wächter den Kreis nicht mit einem weiteren Zug.
wrong-capture = Das schlägt nichts. Der Gegner muss genau zwischen zwei deiner Figuren stehen.
wrong-corner = Das schlägt nichts. Deine zwei Figuren müssen sich gegenüberstehen.
wrong-edge = Das schlägt nichts. Bring einen Wächter gegenüber von a4.
wrong-more = Da geht mehr. Such ein Feld, um das mehrere Gegner stehen.
wrong-throne = Das schlägt nichts. Der Thron hilft nicht, also nutze den Wächter auf d6.
wrong-escape = Der König steht noch nicht am Rand.
wrong-clear = Zieh den Wächter auf g5 aus der Reihe des Königs.
wrong-block = Der König entkommt trotzdem.
wrong-tuichu = Das öffnet keine zwei Bahnen. Such eine Linie, die nach beiden Seiten leer ist.
wrong-king = Der König hat noch eine freie Seite.
wrong-save = Das rettet ihn nicht.
wrong-gap = Es gibt noch einen Weg hinaus, Schritt für Schritt.
wrong-door = Der König ist noch eingemauert. Zieh einen der vier Wächter neben ihm.
wrong-out = Zieh den König selbst.
wrong-lure = Das lockt ihn nicht aus seiner Reihe. Drohe auf der Reihe darunter.
wrong-circle = Das ist nicht der Kreis. Versuch es noch einmal.
wrong-king-circle = Zieh den König selbst zum Kreis.
wrong-not-home = Der König steht noch nicht in einer Ecke.
wrong-empty-edge = Das öffnet keine zwei Bahnen. Bring den König an einen leeren Rand.
wrong-hostile = Das schlägt nichts. Klemm einen Gegner gegen eine Ecke oder den leeren Thron ein.
wrong-short-road = Such ein Randfeld direkt neben einer Ecke, das der König erreichen kann.
wrong-shieldwall = Schließ das offene Ende einer Reihe, in der vor jedem Gegner deine Figur steht.
wrong-fort = Die Mauer um den König hat noch eine Lücke.
wrong-room = Der König braucht ein leeres Feld neben sich, und die Mauer muss zu bleiben.
wrong-weak-wall = Die Mauer hält noch nicht. Ihre Schwachstelle ist der Wächter auf f9.
wrong-fort-stands = Die Verteidiger können ihre Festung noch vollenden.
wrong-seal = Die Ecke ist noch offen. Verlängere die Linie von a3 über b2.
wrong-seal-first = Der König will nach k11. Schließ die Lücke zwischen i11 und k9.
wrong-outside = Der Wächter auf c9 muss weg, und jeder Angreifer im Ring muss stehen bleiben.
wrong-shuttle = Stell dem König denselben Angreifer in den Weg, zwei Felder unter ihm.
wrong-repeat = Das bringt den König nicht weiter. Schlage den Angreifer auf c2.
wrong-two = Der König muss in einer Linie genau zwischen zwei Angreifern stehen.
wrong-two-anew = Dein Zug muss die Falle schließen. Bring einen Angreifer gegenüber von g4.
wrong-hostile-throne = Das schlägt nichts. Klemm den Angreifer auf e4 gegen den leeren Thron ein.
wrong-against-corner = Klemm den König zwischen einem Angreifer und der Ecke neben ihm ein.

## Die Spielregeln

rules-title = So wird gespielt
rules-in-force = Die Regeln dieser Partie: { $rules }
ruling-finer-point = Im Einzelnen
ruling = Unsere Auslegung
diagram = Diagramm: { $title }
rules-aim-title = Zwei Seiten, zwei Ziele
rules-aim = Der König hat { $guards } Wächter. Diese Verteidiger gewinnen, wenn er { $goal ->
    [corner] eine Ecke
   *[edge] ein Feld am Rand
} des Bretts erreicht. { $attackers } Angreifer liegen auf der Lauer und gewinnen, wenn sie ihn { $ring ->
    [off] fangen
   *[other] fangen oder einkreisen
}. Gezogen wird abwechselnd.
ruling-start = Die { side } beginnen.
ruling-why = Die alte Beschreibung des Spiels lässt solche Fragen offen; was wir entschieden haben, kennzeichnen wir als Auslegung.
rules-corners = Auf einer markierten Ecke darf nur der König stehen.
rules-moving-title = Ziehen
rules-moving = Jede Figur, auch der König, zieht waagerecht oder senkrecht über beliebig viele freie Felder. Keine zieht diagonal, keine springt.
rules-throne-title = Der Thron
rules-throne = Das markierte Feld in der Mitte ist der Thron. Nur der König darf darauf stehen.
rules-throne-crossed = Die anderen dürfen darüber hinwegziehen, solange er leer ist.
rules-throne-closed-to-attackers = Wächter dürfen darüber hinwegziehen, solange er leer ist, Angreifer aber nicht.
rules-throne-closed-to-guards = Angreifer dürfen darüber hinwegziehen, solange er leer ist, Wächter aber nicht.
rules-throne-blocks = Die anderen dürfen nicht einmal darüber hinwegziehen.
ruling-throne-left = Hat der König den Thron verlassen, darf er nicht zurück.
ruling-throne-shut = Er darf ihn auch nicht überqueren.
rules-camps-title = Die Lager
rules-camps = Die getönten Felder sind die Lager der Angreifer. Ein Angreifer darf sich in seinem Lager bewegen und es verlassen. Von außen darf niemand ein Lager betreten oder durchqueren; dort entkommt der König also nicht.
ruling-throne = Der König darf auf den Thron zurückkehren.
rules-capture-title = Schlagen
rules-capture = Schließt du mit deinem Zug eine gegnerische Figur von zwei gegenüberliegenden Seiten ein, ist sie geschlagen. Ein Zug kann mehrere Figuren schlagen.
rules-armed = Der König schlägt wie jeder Wächter, ob er zieht oder schon dasteht.
rules-unarmed = Der König ist unbewaffnet: Er hilft beim Schlagen nicht mit.
rules-hostile-title = Feindliche Felder
rules-hostile-throne = Wächter und Angreifer lassen sich gegen den leeren Thron schlagen, als stünde dort ein Gegner.
rules-hostile-to-guards = Ein Wächter lässt sich gegen den leeren Thron schlagen, als stünde dort ein Gegner.
rules-hostile-to-attackers = Ein Angreifer lässt sich gegen den leeren Thron schlagen, als stünde dort ein Gegner.
rules-hostile-held = Ein Wächter lässt sich auch dann gegen den Thron schlagen, wenn der König darauf steht.
rules-hostile-besieged = Steht der König mit Angreifern auf drei Seiten auf dem Thron, lässt sich der Wächter auf der vierten gegen ihn schlagen.
rules-hostile-corners = Eine leere Ecke zählt als Gegner des Wächters oder Angreifers daneben.
rules-hostile-edge = Wächter und Angreifer lassen sich gegen den Rand des Bretts schlagen.
rules-hostile-camps = Ein Lagerfeld, leer oder nicht, zählt als Gegner von Wächtern und Angreifern.
ruling-shelters = Das innerste Feld eines Lagers ist Angreifern nie feindlich.
rules-shieldwall-title = Der Schildwall
rules-shieldwall = Zwei oder mehr Figuren, die am Rand in einer Reihe stehen, fallen auf einmal, wenn vor jeder ein Gegner steht und ein Zug die Reihe an einem Ende schließt, während das andere schon geschlossen ist.
ruling-shieldwall-corner = Eine Ecke kann ein Ende schließen.
ruling-shieldwall-king = Ein König in der Reihe überlebt.
ruling-capture = Wächter und Angreifer werden nur von Figuren geschlagen. Der leere Thron, der Rand und die Ecken helfen nicht mit.
rules-safe-title = Dazwischenziehen ist ungefährlich
rules-safe = Eine Figur darf zwischen zwei Gegner ziehen, ohne dass ihr etwas geschieht. Geschlagen wird sie nur, wenn ein gegnerischer Zug die Falle schließt.
rules-safe-not-king = Der König ist die Ausnahme.
rules-escape-title = Der König entkommt
rules-escape = Die Verteidiger gewinnen, sobald der König auf { $goal ->
    [corner] einer Ecke
   *[edge] einem Randfeld
} steht. Ein freier Weg dorthin heißt „Raichi“, und die Angreifer müssen ihn versperren. Zwei heißen „Tuichu“: Ein Zug reicht nicht für beide.
rules-fort-title = Die Randfestung
rules-fort = Die Verteidiger gewinnen auch, wenn der König am Rand steht, noch ziehen kann und eine Mauer aus Wächtern um sich hat, die kein Angreifer je durchbrechen könnte.
rules-king-title = Den König fangen
rules-king = { $captors ->
    [2] Zwei Angreifer auf gegenüberliegenden Seiten fangen den König wie einen Wächter.
   *[other] Für den König genügen zwei Angreifer nicht. Es braucht vier, einen auf jeder Seite.
}
rules-king-enthroned = Auf dem Thron braucht es { $enthroned ->
    [2] nur zwei
   *[other] vier
}.
rules-king-against-throne = Der leere Thron zählt als einer von ihnen.
rules-king-against-edge = Der Rand zählt als einer von ihnen.
rules-king-against-corner = Eine Ecke zählt als einer von ihnen.
rules-king-against-camp = Ein Lagerfeld zählt als einer von ihnen.
rules-king-not-against-throne = Der Thron zählt nicht gegen ihn.
rules-king-not-against-corner = Eine Ecke zählt nicht gegen ihn.
rules-king-not-against-edge = Der Rand zählt nicht gegen ihn.
rules-king-not-against-camp = Ein Lager zählt nicht gegen ihn.
rules-king-safe-on-edge = Am Rand lässt er sich nicht fangen.
ruling-king = Der Angreifer, der gerade gezogen hat, muss zu denen gehören, die ihn umstellen.
ruling-king-passive = Er ist nach jedem Zug der Angreifer gefangen, nach dem er umstellt ist, auch wenn er selbst dazwischengezogen ist.
ruling-king-stays = Ein gefangener König bleibt auf dem Brett.
rules-beside-title = Neben dem Thron
rules-beside = Steht der König direkt neben dem Thron, { $beside ->
    [2] fangen ihn zwei Angreifer auf gegenüberliegenden Seiten.
    [3] fangen ihn drei Angreifer, einer auf jeder übrigen Seite.
   *[other] lässt er sich nicht fangen.
}
rules-ring-title = Den König einkreisen
rules-ring = Die Angreifer gewinnen auch, wenn sie einen Ring um den König schließen, aus dem er nicht entkommen kann, { $ring ->
    [all] und alle seine Wächter mit darin stehen
   *[king] ob er allein ist oder Wächter bei sich hat
}. Auch Angreifer, die sich nur über Eck berühren, bilden eine geschlossene Mauer.
ruling-ring = Nach einem Zug der Angreifer zählen alle Felder, die waagerecht und senkrecht mit dem des Königs verbunden sind, ohne dass ein Angreifer dazwischensteht. Er hat verloren, wenn keines davon am Rand liegt oder keines frei ist. Wächter außerhalb retten ihn nicht.
ruling-ring-all = Nach einem Zug der Angreifer zählen alle Felder, die waagerecht und senkrecht mit dem eines Verteidigers verbunden sind, ohne dass ein Angreifer dazwischensteht. Die Verteidiger haben verloren, wenn keines davon am Rand liegt.
rules-other-title = Wie eine Partie sonst endet
rules-other = Jeder darf aufgeben, und beide können sich auf ein Remis einigen.
ruling-no-moves = Wer nicht mehr ziehen kann, verliert.
ruling-no-moves-draw = Kann eine Seite nicht mehr ziehen, ist die Partie remis.
ruling-repetition = Kommt eine Stellung zum { $count }. Mal mit derselben Seite am Zug vor, { $repetition ->
    [defenders] verlieren die Verteidiger.
    [loses] verliert, wer sie herbeigeführt hat.
    [wins] gewinnt, wer sie herbeigeführt hat.
   *[draw] ist die Partie remis.
}
ruling-repetition-off = Eine Stellung darf beliebig oft wiederkehren.
ruling-order = Bewirkt ein Zug mehreres, wird zuerst geschlagen. Dann gilt diese Reihenfolge: { $order }.
ruling-order-escape = Flucht
ruling-order-capture = Gefangennahme des Königs
ruling-order-fort = Randfestung
ruling-order-ring = Einkreisen
ruling-order-no-moves = kein Zug mehr
ruling-order-repetition = Wiederholung
rules-fair-title = Spielt zwei Partien
rules-fair = Gerecht wird es mit einem Match: zwei Partien mit getauschten Seiten. Bei je einem Sieg entscheidet der mit weniger Zügen.
rules-lopsided = Diese Regeln begünstigen die Verteidiger.
rules-history-title = Woher das Spiel kommt
rules-history = Die Wikinger spielten Hnefatafl und brachten es nach Britannien, Irland und Island. Später wurde es vom Schach verdrängt, und vollständige Regeln sind aus jener Zeit nicht erhalten. Doch die Samen in Lappland bewahrten eine Form davon, Tablut, und 1732 beschrieb sie der Botaniker Carl von Linné in seinem Reisetagebuch. Alle heutigen Regeln sind Rekonstruktionen, und die meisten gehen von seinen Notizen aus.
rules-history-sources = Quellen: Eddie Duggan, „A Game on the Edge“, Board Game Studies Journal 15 (2021); Wikipedia, „Tafl games“; Linnés Text mit vier Übersetzungen auf aagenielsen.dk.
print = Zum Ausdrucken (PDF)
print-board = Drucke diese Seite in Originalgröße und klebe sie auf Pappe. Die Figuren sind auf der nächsten Seite.
print-pieces-title = Die Figuren
print-pieces = Klebe diese Seite auf Pappe und schneide entlang der Linien. Jede Seite hat eine Ersatzfigur.
print-start = So werden sie aufgestellt

## Wenn etwas schiefgeht

notice-set-aside = Eine gespeicherte Datei war nicht lesbar, daher ist Tablut ohne sie gestartet. Sie liegt jetzt unter { $kept }.
notice-mended = Einige Werte in einer gespeicherten Datei waren nicht lesbar, daher nimmt Tablut dafür die üblichen. Die unveränderte Datei liegt unter { $kept }.
notice-left-alone = Eine gespeicherte Datei war nicht lesbar. Sie bleibt, wie sie ist, und an ihrer Stelle wird nichts gespeichert.
notice-theme-kept = Dieses Design hat einen Fehler. Bis er behoben ist, bleibt das letzte fehlerfreie.
notice-theme-fell-back = Dein Design hat einen Fehler, daher ist Tablut mit „Eiche“ gestartet.
notice-theme-offline = Dieses Design ist noch nicht heruntergeladen. Wähle es noch einmal, wenn du online bist.
notice-computer-failed = Der Computer hat aufgehört zu rechnen. Die Partie bleibt erhalten. Drücke „Weiter“, oder starte Tablut neu.
notice-cannot-read = Das ließ sich nicht öffnen. Deine Partie ist unverändert.
notice-cannot-export = Die Datei ließ sich nicht speichern.
notice-no-file-dialog = Dieses System zeigt keinen Dateidialog. Installiere zenity oder xdg-desktop-portal. Bis dahin kannst du einen Link kopieren und einfügen.{ $drops ->
    [0] { "" }
   *[1] {" "}Du kannst auch Dateien aufs Fenster ziehen.
}
notice-no-clipboard = Der Browser lässt Tablut nicht an die Zwischenablage. Zum Einfügen drücke Strg+V oder ⌘V. Zum Weitergeben speichere die Partie als Datei.
notice-language = Eine Sprache ließ sich nicht vollständig laden.
notice-cannot-copy = Das Design ließ sich nicht kopieren.
notice-cannot-save = Tablut kann in { $folder } nicht speichern. Du kannst weiterspielen, und es versucht es weiter. Was beim Beenden nicht gespeichert ist, geht verloren.
notice-cannot-store = Tablut kann in diesem Browser nicht speichern. Du kannst weiterspielen, und es versucht es weiter. Was beim Verlassen der Seite nicht gespeichert ist, geht verloren.
notice-cannot-open = Das ließ sich nicht als Design öffnen.
notice-cannot-keep-theme = Die Änderung an deinen Designs ließ sich nicht speichern.
notice-may-be-evicted = Dieser Browser löscht deine Partien vielleicht, wenn du eine Woche oder länger wegbleibst. Eine Sicherung bewahrt sie.
notice-collected = { $name } ist jetzt in der Bibliothek, unter Partien.
notice-games-added = { $count } Partien wurden geöffnet. Alle stehen unter „Partien“, und die letzte ist auf dem Brett.
notice-restored = Die Sicherung ist eingelesen, mit Fortschritt und Einstellungen. Neu sind: { $games ->
    [one] 1 Partie
   *[other] { $games } Partien
}, { $collections ->
    [0] { "" }
    [one] 1 Sammlung,{ " " }
   *[other] { $collections } Sammlungen,{ " " }
}{ $rules ->
    [one] 1 Satz
   *[other] { $rules } Sätze
} Hausregeln und { $themes ->
    [one] 1 Design
   *[other] { $themes } Designs
}.
notice-left-out = Dies wurde ausgelassen:
notice-more = … und { $count } weitere
missing-display = Tablut findet keinen Bildschirm für sein Fenster. Starte es in einer Desktop-Sitzung, in der DISPLAY oder WAYLAND_DISPLAY auf eine laufende Anzeige verweist.
missing-adapter = Tablut findet keinen Grafikadapter. Es braucht einen Treiber für Vulkan, Metal, DirectX 12 oder OpenGL 3.3. Installiere unter Debian und Ubuntu mesa-vulkan-drivers.
missing-library = Tablut braucht eine Systembibliothek, die nicht installiert ist. Installiere unter Debian und Ubuntu libxkbcommon-x11-0, libx11-xcb1, libxcursor1 und libxi6. ({ $cause })

## Die Webseite. Dies sind einfache Texte in einer Zeile, ohne { }.

web-loading = Wird geladen …
web-updating = Die neue Version wird geladen …
web-starting = Das Brett wird aufgebaut …
web-reload = Neu laden
web-no-script = Tablut braucht JavaScript. Bitte schalte es für diese Seite ein.
web-old-browser = Dieser Browser ist zu alt für Tablut. Bitte aktualisiere ihn.
web-no-webgl = Tablut braucht WebGL 2, doch dieser Browser bietet es nicht an. Schalte in seinen Einstellungen die Hardwarebeschleunigung ein oder nimm einen anderen Browser.
web-download-failed = Tablut ließ sich nicht herunterladen. Prüfe deine Verbindung und versuche es noch einmal.
web-graphics-lost = Der Browser hat Tablut die Grafik entzogen. Lade die Seite neu, um beim letzten gespeicherten Zug weiterzuspielen.
web-crashed = Tablut wurde wegen eines internen Fehlers beendet. Lade die Seite neu, um beim letzten gespeicherten Zug weiterzuspielen.

## tablut theme

theme-exported = Nach { $folder } geschrieben. So siehst du jede Änderung gleich beim Speichern: tablut --theme "{ $folder }"
theme-is-sound = { $folder }: keine Fehler
file-written = Nach { $folder } geschrieben

## Fehler in Dateien. $detail stammt wörtlich vom System oder vom Leser der Datei.

fault-in-file = { $file }: { $cause }
fault-at-line = { $file }, Zeile { $line }: { $cause }
cause-missing = Diese Datei gibt es nicht
cause-missing-file = Im Ordner dieses Designs gibt es keine Datei { $path }
cause-forbidden = Das System verweigert den Zugriff
cause-full = Es ist kein Speicherplatz mehr frei
cause-file-in-the-way = Wo ein Ordner sein sollte, liegt eine Datei
cause-not-a-file = Das ist keine gewöhnliche Datei
cause-not-empty = Dieser Ordner ist nicht leer; gib einen neuen an
cause-system = Das System meldet: { $detail }
cause-download = Die Datei ließ sich nicht herunterladen
cause-too-many-files = Es sind mehr als die erlaubten { $limit } Dateien
cause-no-theme = Darin gibt es keine theme.toml
cause-unreadable-drop = Nicht lesbar oder mehr als die erlaubten { $files } Dateien oder { $limit } MiB
cause-too-large = Größer als die erlaubten { $limit }
cause-too-deep = Tiefer als die erlaubten { $limit } Ebenen oder im Kreis verschachtelt
cause-too-many-parts = Die Zeichnung hat mehr als die erlaubten { $limit } Teile
cause-too-many-pixels = Das Bild hat mehr als die erlaubten { $limit } Millionen Pixel
cause-too-long = Der Klang ist länger als die erlaubten { $limit } Sekunden
cause-syntax = Syntaxfehler ({ $detail })
cause-bad-line = „{ $text }“ ist nicht verwendbar ({ $detail })
cause-not-a-backup = Das ist weder eine Sicherung von Tablut noch ein Design: Es enthält keine backup.toml und keine theme.toml
cause-exists = Diese Datei gibt es schon; nenne eine neue
cause-no-room = diese Sammlung ist zu groß für die Sicherung
cause-games-missing = die Datei endet vor ihrer letzten Partie
cause-cut-short = Die Datei endet zu früh, oder eine Klammer ist nicht geschlossen
cause-damaged = Die Datei ist beschädigt
cause-version = Das Format hat die Version { $version }, die dieses Programm nicht lesen kann
cause-unknown-table = Es gibt keinen Abschnitt [{ $table }]{ $near ->
    [yes] ; meinst du [{ $nearest }]?
   *[no] { "" }
}
cause-unknown-key = Es gibt keinen Schlüssel { $key }{ $near ->
    [yes] ; meinst du { $nearest }?
   *[no] { "" }
}
cause-unknown-theme = Es gibt kein Design „{ $name }“{ $near ->
    [yes] ; meinst du { $nearest }?
   *[no] { "" }
}
cause-unknown-colour = Das Design hat keine Farbe --{ $name }{ $near ->
    [yes] ; meinst du --{ $nearest }?
   *[no] { "" }
}
cause-unknown-language = Diese Sprache gibt es nicht; vorhanden sind: { $known }
cause-language-code = Die Datei muss nach einem Sprachcode heißen, etwa sv.ftl oder pt-BR.ftl
cause-cycle = Diese Designs erweitern einander im Kreis: { $themes }
cause-colour = { $key }: „{ $value }“ ist keine Farbe; schreibe "#rrggbb", "#rrggbbaa" oder einen Namen wie "teal"
cause-bare-text = Hier fehlen Anführungszeichen: "{ $value }"
cause-twice = { $key } steht zweimal in der Datei; ändere das erste und entferne dieses
cause-misplaced-key = { $key } gehört unter [{ $table }]
cause-decimal-comma = Zahlen schreibt man hier mit Punkt statt Komma: { $value }
cause-needs-number = { $key } muss eine Zahl sein
cause-needs-text = { $key } muss ein Text in Anführungszeichen sein
cause-needs-file = Hier fehlt der Name einer Datei
cause-not-allowed = { $key } darf nicht { $value } sein; erlaubt: { $allowed }
cause-outside = { $path } liegt außerhalb des Ordners, und dort darf ein Design nicht lesen
cause-not-a-picture = Das ist weder ein SVG- noch ein PNG- oder JPEG-Bild
cause-not-a-sound = Das ist weder eine Ogg-Vorbis- noch eine WAV-Datei
cause-not-a-font = Das ist weder eine TrueType- noch eine OpenType-Schrift
cause-svg-text = Text in einer SVG-Datei wird nicht gezeichnet; wandle ihn in Pfade um und speichere neu (in Inkscape: Pfad, Objekt in Pfad umwandeln; in Illustrator: Schrift, In Pfade umwandeln)
cause-svg-link = Eine SVG-Datei darf nur PNG- und JPEG-Bilder verknüpfen oder einbetten
cause-svg-effect = Ein Filter oder ein Muster der Zeichnung überschreitet die Grenzen
cause-not-a-move = „{ $text }“ ist kein Zug
cause-illegal-move = Halbzug { $ply }: { $move } ist dort nicht möglich
cause-unfit-move = Halbzug { $ply }: { $move } ist dort nicht möglich; der Text nennt keine Regeln, angenommen wurde „Klassisch“, und andere passen auch nicht
cause-mistyped-move = Halbzug { $ply }: „{ $text }“ ist kein Zug
cause-foreign-rules = Tablut spielt diese Regeln nicht ({ $detail })
cause-contradiction = diese Regeln sind nicht spielbar ({ $detail })
cause-broken-link = der Link ist unvollständig oder beschädigt
cause-bad-tag = das Feld { $tag } kann nicht „{ $text }“ sein
cause-empty = es steht nichts darin
cause-no-level = „{ $text }“ ist keine Stufe: Es gibt 1 bis 8
cause-no-moves = Da steht Text, aber kein Zug
cause-unclosed = diese Klammer { $bracket } wird nie geschlossen
cause-not-a-result = „{ $text }“ ist kein Ergebnis; schreib Black, White, Draw oder Ongoing
cause-not-one-game = Die Datei enthält { $count } Partien statt einer
cause-unplayable = Diese Partie lässt sich nicht spielen ({ $detail })
cause-too-many-moves = Die Partie ist länger als die Grenze von { $limit } Zügen je Seite
cause-no-such-ply = Es gibt keinen Halbzug { $ply }: Die Partie hat { $all }
cause-picture-kind = Der Name muss auf .png, .svg oder .gif enden
web-reader-switch = Screenreader-Modus
web-reader-hint = Um mit einem Screenreader zu spielen, drücke Escape, dann Umschalt und Tab, und wähle „Screenreader-Modus“.
