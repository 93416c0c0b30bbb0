// boardgame.io as a peer. Prints one JSON line. The server is a child process on 127.0.0.1.
//   node bench.js speed [memory|flatfile] [tables=50] [moves=100]
//   node bench.js rss   [memory|flatfile] [matches=1000]
//   node bench.js crash flatfile [tables=50] [trials=5] [ms from last ack to SIGKILL=0]
process.env.NODE_ENV = 'production'; // development mode adds per-move checks
const { fork } = require('child_process'), { once } = require('events');
const fs = require('fs'), os = require('os'), path = require('path');
const range = (n) => [...Array(n).keys()], round = (x) => +x.toFixed(2);
const sleep = (ms) => new Promise((r) => setTimeout(r, ms));

// Crazy Eights for four. Going out scores and redeals, so a match lasts as long as we drive it.
const DECK = [...'23456789TJQKA'].flatMap((rank) => ['clubs', 'diamonds', 'hearts', 'spades'].map((suit) => ({ rank, suit })));
const fits = (c, top) => c.rank === '8' || c.rank === top.rank || c.suit === top.suit;
function deal(random) {
  const stock = random.Shuffle(DECK);
  return { hands: range(4).map(() => stock.splice(0, 7)), pile: stock.splice(0, 1), stock };
}
const game = {
  name: 'eights', disableUndo: true, turn: { minMoves: 1, maxMoves: 1 },
  setup: ({ random }) => ({ ...deal(random), scores: [0, 0, 0, 0] }),
  playerView: ({ G, playerID }) => ({ hand: G.hands[playerID], counts: G.hands.map((h) => h.length), pile: G.pile, stock: G.stock.length, scores: G.scores }),
  moves: {
    play({ G, playerID, random }, i) {
      const hand = G.hands[playerID];
      if (!hand[i] || !fits(hand[i], G.pile.at(-1))) return 'INVALID_MOVE';
      G.pile.push(...hand.splice(i, 1));
      if (!hand.length) { G.scores[playerID]++; Object.assign(G, deal(random)); }
    },
    draw({ G, playerID, random }) {
      if (!G.stock.length) G.stock = random.Shuffle(G.pile.splice(0, G.pile.length - 1));
      if (G.stock.length) G.hands[playerID].push(G.stock.pop());
    },
  },
};

async function serve(dir) {
  const { Server, FlatFile } = require('boardgame.io/server');
  const server = Server({ games: [game], origins: [], db: dir ? new FlatFile({ dir }) : undefined });
  const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
  const calls = {
    cpu: () => { const u = process.cpuUsage(); return (u.user + u.system) / 1e3; },
    mem: () => { gc(); const m = process.memoryUsage(); return { rssMB: round(m.rss / 2 ** 20), heapMB: round(m.heapUsed / 2 ** 20) }; },
    // What a reconnecting client's sync reads; null if the match can no longer be loaded.
    async state(id) { try { return (await server.db.fetch(id, { state: true, log: true, metadata: true })).state; } catch { return null; } },
  };
  process.on('message', async ([name, arg]) => process.send({ value: await calls[name](arg) }));
  process.on('disconnect', () => process.exit());
  process.send(appServer.address().port);
}

async function start(dir) {
  const child = fork(__filename, ['serve', dir], { execArgv: ['--expose-gc'], stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const exited = once(child, 'exit'), [port] = await once(child, 'message');
  return {
    url: `http://127.0.0.1:${port}`,
    ask: async (...call) => { child.send(call); return (await once(child, 'message'))[0].value; },
    kill: () => { child.kill('SIGKILL'); return exited; },
  };
}

async function create({ url }) {
  const post = async (p, body) => (await fetch(`${url}/games/eights/${p}`, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) })).json();
  const { matchID: id } = await post('create', { numPlayers: 4 }), seats = [];
  for (const p of '0123') seats.push({ playerID: p, credentials: (await post(`${id}/join`, { playerID: p, playerName: `P${p}` })).playerCredentials });
  return { id, seats, acked: 0 };
}

async function connect({ url }, table) {
  for (const seat of table.seats) {
    seat.socket = require('socket.io-client').io(`${url}/eights`, { transports: ['websocket'], forceNew: true, reconnection: false });
    seat.socket.emit('sync', table.id, seat.playerID, seat.credentials, 4);
    seat.state = (await once(seat.socket, 'sync'))[1].state;
  }
  return table;
}
const open = (server, n) => Promise.all(range(n).map(async () => connect(server, await create(server))));

// Closed loop: one move in flight per table. Latency runs until all four seats have the update.
async function play(table, moves, latencies = []) {
  for (let n = 0; n < moves; n++) {
    const { socket, state, playerID, credentials } = table.seats[table.seats[0].state.ctx.currentPlayer];
    const i = state.G.hand.findIndex((c) => fits(c, state.G.pile.at(-1))), t0 = performance.now();
    socket.emit('update', { type: 'MAKE_MOVE', payload: { type: i < 0 ? 'draw' : 'play', args: [i], playerID, credentials } }, state._stateID, table.id, playerID);
    await Promise.all(table.seats.map(async (s) => { s.state = (await once(s.socket, 'update'))[1]; }));
    latencies.push(performance.now() - t0);
    table.acked = table.seats[0].state._stateID;
    if (table.acked !== state._stateID + 1) throw new Error('move was not applied');
  }
}

const modes = {
  async speed(newDir, tables = 50, moves = 100) {
    const server = await start(newDir()), ms = [];
    await Promise.all((await open(server, 50)).map((t) => play(t, 40))); // warm the JIT
    const all = await open(server, tables), cpu0 = await server.ask('cpu'), t0 = performance.now();
    await Promise.all(all.map((t) => play(t, moves, ms)));
    const wall = performance.now() - t0, cpu = (await server.ask('cpu')) - cpu0;
    const stateBytes = JSON.stringify(await server.ask('state', all[0].id)).length;
    const { rssMB } = await server.ask('mem');
    await server.kill();
    ms.sort((a, b) => a - b);
    return { tables, moves: ms.length, stateBytes, rssMB: Math.round(rssMB), movesPerS: Math.round(ms.length / wall * 1e3), serverCpuMsPerMove: round(cpu / ms.length), p50Ms: round(ms[ms.length >> 1]), p99Ms: round(ms[Math.floor(ms.length * 0.99)]) };
  },
  async rss(newDir, matches = 1000) {
    const server = await start(newDir()), idle = await server.ask('mem'), all = [];
    const inFifties = async (f) => { for (let i = 0; i < matches; i += 50) await Promise.all(range(Math.min(50, matches - i)).map((j) => f(i + j))); };
    await inFifties(async (i) => { all[i] = await create(server); });
    const created = await server.ask('mem');
    await inFifties((i) => connect(server, all[i]));
    const connected = await server.ask('mem');
    await server.kill();
    return { matches, idle, created, connected };
  },
  async crash(newDir, tables = 50, trials = 5, delayMs = 0) {
    const out = { tables, trials, delayMs, intact: 0, lostAckedMove: 0, unreadable: 0, trialsWithDamage: 0 };
    for (const _ of range(trials)) {
      const dir = newDir(), server = await start(dir), all = await open(server, tables), before = out.intact;
      await Promise.race(all.map((t) => play(t, 5 + Math.floor(Math.random() * 10) + (t === all[0] ? 0 : 1e3))));
      if (delayMs) await sleep(delayMs);
      await server.kill();
      const restarted = await start(dir);
      for (const t of all) {
        const state = await restarted.ask('state', t.id);
        out[!state ? 'unreadable' : state._stateID < t.acked ? 'lostAckedMove' : 'intact']++;
      }
      if (out.intact - before < tables) out.trialsWithDamage++;
      await restarted.kill();
    }
    return out;
  },
};

async function main(mode = 'speed', store = 'memory', ...numbers) {
  if (mode === 'serve') return serve(store);
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'peer-'));
  process.on('exit', () => fs.rmSync(root, { recursive: true, force: true }));
  const newDir = () => (store === 'flatfile' ? fs.mkdtempSync(path.join(root, 'db-')) : '');
  console.log(JSON.stringify({ mode, store, ...(await modes[mode](newDir, ...numbers.map(Number))) }));
  process.exit();
}
main(...process.argv.slice(2));
