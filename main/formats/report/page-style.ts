import { Markup } from '../html.ts';
import { INK } from './inks.ts';

export const PAGE_STYLE = new Markup(`
*{box-sizing:border-box}
body{margin:0;background:${INK.tint};color:${INK.text};font:15px/1.5 system-ui,sans-serif;overflow-wrap:anywhere}
h1,h2,h3{font-family:Georgia,"Times New Roman",serif;line-height:1.2;margin:0}
h1{font-size:2.8rem}
h2{font-size:1.6rem;margin:2.6rem 0 1rem}
h3{font-size:1.2rem}
h4,p,dl,dd,figure{margin:0}
a{color:inherit}
header{background:#1c1915;color:#f4ecdb;border-bottom:4px solid #d9ad55;padding:3rem 0 1.4rem}
header p{color:#cfc3aa;margin-top:.5rem}
header .ending{color:#f4ecdb;font-size:1.1rem;margin-top:1.2rem;max-width:46rem}
header .ending strong{color:#e8c06d;display:block;font:1.5rem Georgia,serif}
nav{display:flex;flex-wrap:wrap;gap:1.5rem;margin-top:1.6rem}
header>div,main,footer{max-width:68rem;margin:auto;padding:0 1.2rem}
footer{padding-block:2.5rem}
.card{background:${INK.paper};border:1px solid ${INK.rule};border-radius:8px;padding:1.1rem 1.3rem;margin-bottom:1rem}
.muted,dt,footer{color:${INK.muted}}
.scroll{overflow-x:auto}
table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums;overflow-wrap:normal}
th,td{padding:.5rem .7rem;text-align:right}
th:first-child{text-align:left}
thead th{color:${INK.muted};font-size:.8rem;letter-spacing:.04em;text-transform:uppercase}
tbody tr{border-top:1px solid ${INK.rule}}
.dot{display:inline-block;width:.7em;height:.7em;border-radius:50%;margin-right:.45em}
.legend{display:flex;flex-wrap:wrap;gap:.3rem 1.3rem;margin-bottom:.9rem}
.grid{display:grid;gap:0 1rem;grid-template-columns:repeat(auto-fill,minmax(min(19rem,100%),1fr))}
.charts{grid-template-columns:repeat(auto-fill,minmax(min(26rem,100%),1fr))}
figcaption{font-weight:600;margin-bottom:.4rem}
svg{display:block;width:100%;max-height:30rem}
.fighter{display:flex;gap:.8rem;border-top:1px solid ${INK.rule};margin-top:.8rem;padding-top:.8rem;font-size:.88rem}
.fighter h4{font-size:1rem}
.fighter img{width:64px;height:64px;border-radius:6px;background:#2a251e;object-fit:cover;flex:none}
.badge{border-radius:1em;padding:.1em .6em;margin-left:.4em;font:600 .72rem system-ui,sans-serif;background:#ece6d8;white-space:nowrap}
.good{background:#dcefd9}.warn{background:#fae9bd}.bad{background:#f8d9d3}
.battle{display:grid;gap:1.4rem}
.battle h4{margin-top:.8rem}
.headline{font-size:1.05rem;margin-top:.6rem}
dl{display:grid;grid-template-columns:fit-content(62%) 1fr;gap:0 .9rem;font-size:.88rem;margin-top:.2rem}
details{margin-top:.8rem;font-size:.88rem}
summary{cursor:pointer;font-weight:600}
ul{margin:.3rem 0 0;padding-left:1.2rem}
@media (min-width:46rem){.battle:has(svg){grid-template-columns:1fr 1fr}}
@media print{body{background:none}nav{display:none}.battle,.fighter,figure{break-inside:avoid}*{print-color-adjust:exact}}
`);
