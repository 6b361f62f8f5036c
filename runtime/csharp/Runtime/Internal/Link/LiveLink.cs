using System;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>The brain that linked agents are to run, and the editor's number for it. The game's is 0.</summary>
    internal sealed class Edit
    {
        public Edit(Brain brain, double revision) => (Brain, Revision) = (brain, revision);

        public Brain Brain { get; }
        public double Revision { get; }
    }

    /// <summary>
    /// Stands between the connection's threads and the game's. An edit is compiled and checked as it comes, so the
    /// editor has its answer while the game is paused. Each agent takes it up at its own next tick.
    /// </summary>
    internal sealed class LiveLink : ILinkListener
    {
        private readonly Brain first;
        private readonly Connection connection;

        // Held to change the volatile fields.
        private readonly object gate = new();
        private volatile Edit edit;
        private volatile Outbox? outbox;
        private volatile LinkStatus status = LinkStatus.Connecting;
        private volatile int watched;

        // These belong to the game's thread.
        private LinkStatus toldStatus = LinkStatus.Connecting;
        private int agentCount;

        public LiveLink(Brain brain, string code, LinkOptions options)
        {
            (first, edit, Options) = (brain, new Edit(brain, 0), options.Copy());
            var hello = Json.ObjectOf(
                ("type", "hello"),
                ("protocol", Protocol.Version),
                ("formatVersion", (double)BrainFile.Version),
                ("code", code),
                ("brain", brain.Name),
                ("variant", brain.Declared.Host.Variant),
                ("writtenVariant", brain.WrittenVariant),
                ("trees", brain.Declared.Trees.Names),
                ("decisions", brain.Declared.Decisions.Names),
                ("takesCommands", true));
            connection = new Connection(Options.Port, Json.Stringify(hello), this);
            connection.Open();
        }

        public LinkOptions Options { get; }
        public Roster Roster { get; } = new();
        public LinkStatus Status => status;
        public Edit Edit => edit;

        /// <summary>An agent's id, or 0.</summary>
        public int Watched => watched;

        public bool HasRoomForTick => outbox?.HasRoomForTick == true;

        public Agent CreateAgent(string? tree, long? seed, object? self, Group? group)
        {
            // An edit must not make the game's own call throw.
            var latest = edit.Brain;
            var brain = group?.ClashWith(latest.Declared) == null ? latest : first;
            var id = ++agentCount;
            var name = Protocol.Shortened(Options.NameOf?.Invoke(self) ?? $"NPC {id}");
            // Each brain from the editor would count its seeds from 1 again.
            var agent = brain.CreateOwnAgent(tree, seed, self, group, seeds: first);
            agent.Link = new LinkedAgent(agent, new RosterEntry(id, name, agent.Tree.Name, group), this);
            return agent;
        }

        /// <summary>On the game's thread.</summary>
        public void TellStatus()
        {
            var now = status;
            if (toldStatus == now) return;
            toldStatus = now;
            Options.OnStatus?.Invoke(now);
        }

        public void Send(JsonObject message) => outbox?.Add(Json.Stringify(message));

        public void Decline(string why) =>
            Send(Json.ObjectOf(("type", "declined"), ("message", Protocol.ShortenedReason(why))));

        public void Close()
        {
            SetStatus(LinkStatus.Closed, null);
            connection.Close();
            TellStatus();
        }

        void ILinkListener.OnWelcome(Outbox next) => SetStatus(LinkStatus.Connected, next);

        void ILinkListener.OnLost(bool isRefused) =>
            SetStatus(isRefused ? LinkStatus.Refused : LinkStatus.Connecting, null);

        void ILinkListener.OnRound() => Roster.EndRound();

        void ILinkListener.OnMessage(JsonObject message)
        {
            var agent = message["agent"];
            var id = agent is double number && number % 1 == 0 && number is > 0 and <= int.MaxValue ? (int)number : 0;
            if (message["type"] is "watch" && (agent is double || agent == Json.Null))
            {
                lock (gate) watched = status == LinkStatus.Connected ? id : 0;
            }
            else if (message["type"] is "brain")
            {
                if (message["revision"] is double revision && message["brain"] is JsonObject file) Load(file, revision);
            }
            else if (Commands.IsCommand(message) && Roster.Keep(id, message) is { } why) Decline(why);
        }

        private void SetStatus(LinkStatus next, Outbox? nextOutbox)
        {
            lock (gate)
            {
                if (status == next || status == LinkStatus.Closed) return;
                (watched, edit, outbox) = (0, new Edit(edit.Brain, 0), nextOutbox);
                Roster.Connect(nextOutbox);
                status = next;
            }
        }

        private void Load(JsonObject file, double revision)
        {
            var loaded = Json.ObjectOf(("type", "loaded"), ("revision", revision));
            var (next, error) = Compile(file);
            if (error != null) loaded.Set("error", Protocol.ShortenedReason(error));
            lock (gate)
            {
                if (next != null && status == LinkStatus.Connected) edit = new Edit(next, revision);
                Send(loaded);
            }
        }

        private (Brain? Next, string? Error) Compile(JsonObject file)
        {
            try
            {
                var next = Brain.Load(Json.Stringify(file), first.Declared.Host);
                next.LiveLink = this;
                var error = Losses.In(next.Declared, first.Declared) is { } loss
                    ? $"The running game still needs {loss}."
                    : Roster.Groups()
                        .Select(group => group.ClashWith(next.Declared, edit.Brain.Declared))
                        .FirstOrDefault(clash => clash != null);
                return (error == null ? next : null, error);
            }
            catch (Exception error)
            {
                return (null, error.Message);
            }
        }
    }
}
